/* A file of results, from JMH or from tiperf, as a run that can be posted. */
#pragma once

#include "core/run/run.h"

/* Each is NULL where the user did not say. */
typedef struct {
    const char *project;
    const char *branch;
    const char *machine;
    const char *configuration;
    char **revisions;
} ImportLabels;

/* Whether the text is meant as such a file, and not as a history. */
bool import_is_run(const char *text, size_t length);

/* The same file with the same labels gives the same id, on any computer. */
Run *import_run(const char *text, size_t length, const ImportLabels *labels, GError **error);

/* Sets the run's project, branch, machine and configuration: the user's, or else its own, or else
 * the defaults, which do not depend on this computer. */
void import_label(Run *run, const ImportLabels *labels);
