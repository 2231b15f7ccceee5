/* Command lines for people to paste into a shell. They hold no secrets, and are one line long. */
#pragma once

#include "core/verdict/comparison.h"

/* Appends a space and the word, quoted if it needs to be. */
void command_add_word(GString *command, const char *word);

/* Whether the subject is a commit of a repository that lies on the machine that measured. */
bool command_is_local(const Subject *subject);

/* How many JVM arguments, from the first on, base and head have in common. */
guint command_shared_arguments(const Run *run);

/* The `tiperf compare` that measures `rows` of a two-subject run again. `rows` holds Comparison
 * pointers; with NULL, it is those that regressed. With `in_clone`, a local repository or a pull
 * request's is written as the current folder. NULL if the subjects do not say where they came from.
 */
char *command_reproduce_run(const Run *run, const GPtrArray *rows, bool in_clone);
