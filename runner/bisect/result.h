/* A bisection's answer, for a terminal and as JSON. `options` are those that it ran with. */
#pragma once

#include "runner/bisect/hunt.h"
#include "runner/commands/options.h"

char *result_text(const Bisection *bisection, const Answer *answer, const Options *options,
                  bool colour);

json_t *result_json(const Bisection *bisection, const Answer *answer, const Options *options);

/* For the run of two ends between which nothing regressed. */
json_t *result_unchanged_json(const Run *run);
