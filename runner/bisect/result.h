/* A bisection's answer, for a terminal and as JSON. `shared` holds the options, each after a space,
 * that `tiperf compare` needs to get the same subjects and workloads. */
#pragma once

#include "runner/bisect/hunt.h"

char *result_text(const Bisection *bisection, const Answer *answer, const char *shared,
                  bool colour);

json_t *result_json(const Bisection *bisection, const Answer *answer, const char *shared);

/* Appends a space and `word`, quoted if a shell needs that. */
void result_add_word(GString *command, const char *word);
