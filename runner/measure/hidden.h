/* Keeps a subject's secrets off the JVM's command line, which every user can read.
 *
 * They go in JAVA_TOOL_OPTIONS. JDK 8 reads options from no file, and a variable also reaches a
 * sandbox and a fork's child JVMs, so every JVM on either side gets them in the same way. */
#pragma once

#include "runner/jdk/jdk.h"

typedef struct {
    GStrv shown;   /* the arguments that stay on the command line */
    char *options; /* the others, quoted for the JVM; NULL if no argument holds a secret */
    GStrv secrets; /* their values, for secrets_remove_known */
} Hidden;

/* Fails if `jdk` would not get the options. Either way, `hidden` must be cleared. */
bool hidden_split(Hidden *hidden, GStrv arguments, const Jdk *jdk, GError **error);
void hidden_clear(Hidden *hidden);

/* child_clean_environment, with `options` unless they are NULL. */
GStrv hidden_environment(const char *options);

/* The JVM prints its options after this. */
#define HIDDEN_ECHO "Picked up JAVA_TOOL_OPTIONS: "
