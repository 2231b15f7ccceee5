/* The error of a build that failed, which carries the end of the build's output. */
#pragma once

#include "core/error.h"

/* Sets `error` and returns false. */
bool failure_set(GError **error, const char *output, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The last lines of that output, without secrets; or NULL for any other error. */
const char *failure_output(const GError *error);
