/* Where results go: text to standard output, and JSON to the place that --json names. */
#pragma once

#include "core/verdict/comparison.h"
#include "runner/commands/options.h"

/* Refuses a --json file that cannot be written, before time is spent on measuring. */
bool output_check(const Options *options, GError **error);

/* The same for another option's file, which may be NULL. */
bool output_check_file(const char *option, const char *path, GError **error);

/* Replaces the file's content, but appends to GitHub's job summary. - is standard output. */
bool output_file(const char *option, const char *path, const char *text, GError **error);

/* Where an option's file is -, standard output is that option's alone, and text goes to standard
 * error. */
void output_text(const Options *options, const char *text);

/* Fails if any text was lost, other than to a reader that had gone. */
bool output_finish(GError **error);

bool output_wants_colour(const Options *options);

/* Does nothing without --json. */
bool output_json(const Options *options, const json_t *json, GError **error);

/* Prints the run's report and returns its status. */
Status output_report(const Options *options, const Run *run);

/* The same, and writes its JSON. */
Status output_run(const Options *options, const Run *run, GError **error);
