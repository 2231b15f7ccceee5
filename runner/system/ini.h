/* INI files as people type them. */
#pragma once

#include "core/error.h"

/* Keys come out in lower case. Indentation, a byte-order mark, quotes around a value, and comments
 * that start with # or ; on a line of their own or after a space are dropped. A repeated section or
 * key is an error, since GKeyFile would silently let the last one win. An error names the file. */
GKeyFile *ini_read(const char *path, GError **error);
