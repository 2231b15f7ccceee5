/* What a job's process tells the runner: a line of JSON for each piece of progress, and last the
 * result. */
#pragma once

#include "core/json.h"

void notes_open(int descriptor);

/* `steps` are a bisection's, which then stay in all later progress; or NULL. */
void notes_progress(const char *text, json_t *steps);

/* Takes `result`. */
void notes_result(json_t *result);
