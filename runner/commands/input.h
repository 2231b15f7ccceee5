/* An operand that names a file to read: a regular one, a pipe, or - for standard input. */
#pragma once

#include "core/error.h"

/* The whole content, with a NUL after it that is not counted. */
GBytes *input_read(const char *operand, GError **error);

/* The operand as messages call it. */
const char *input_name(const char *operand);
