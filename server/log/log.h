/* The log: a JSON object on each line of standard error. */
#pragma once

#include "core/json.h"

/* Takes `fields`, an object that may be NULL. `level` is "info" or "error". */
void log_write(const char *level, const char *event, json_t *fields);

/* An error that nobody is waiting for, or that is not theirs to see. Takes `fields`. */
void log_error(const char *event, const GError *error, json_t *fields);
