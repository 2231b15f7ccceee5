/* Removes secrets from text that is about to be stored or shown. */
#pragma once

#include "core/run/run.h"

/* What stands where a secret was. */
#define SECRET_MARK "[removed]"

/* A copy of `text` without credentials in URLs, and without the values of options and variables
 * named like keys, tokens or passwords. */
char *secrets_remove(const char *text);

/* The same for one JVM argument, in which a space does not end a value. */
char *secrets_remove_from_argument(const char *argument);

/* Whether that would remove anything. */
bool secrets_are_in(const char *argument);

/* As secrets_remove, for the value of a benchmark's parameter. Names such as keySize and headers
 * are common there, so fewer names count. */
char *secrets_remove_from_parameter(const char *name, const char *value);

/* The same for an hs_err file, which also loses its environment and its memory dumps. */
char *secrets_remove_from_crash_report(const char *report);

void secrets_remove_from_run(Run *run);

/* The values that secrets_remove would remove, and those of secrets_remove_from_argument. */
GStrv secrets_find(const char *text);
GStrv secrets_find_in_arguments(const char *const *arguments);

/* A copy of `text` without such values, which may be NULL. It is for the output of a program that
 * was given them, since that can print one without its name. */
char *secrets_remove_known(const char *text, const char *const *secrets);
