/* A run's results, for a terminal and as JSON. */
#pragma once

#include "core/verdict/comparison.h"

/* For two subjects: the verdict in one line, then a table with what changed on top. For one: a
 * table of costs. */
char *report_text(const Run *run, bool colour);

/* The run document, plus "comparisons" for two subjects or "costs" for one. */
json_t *report_json(const Run *run);

Status report_status(const Run *run, bool strict);
