/* What core makes of a run, as the JSON text that the queries take. The caller frees each text. */
#pragma once

#include "core/run/run.h"

char *results_subject(const Subject *subject);

/* One point for each row of the subject. A row that did not end well has no value. */
char *results_points(const Run *run, int subject);

/* The comparisons of a run with two subjects, and whether any of them regressed. */
char *results_verdicts(const Run *run, bool *regressed);
