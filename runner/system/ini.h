/* INI files as people type them. */
#pragma once

#include "core/error.h"

/* A line that says something: a section's heading, or a key below one. */
typedef struct {
    int number;
    char *section;
    char *key; /* in lower case; NULL for the heading */
    char *value;
    bool quoted;
    char *comment; /* what followed the value, from its # or ; on; or NULL */
} IniLine;

/* A GPtrArray that owns the file's IniLines. Indentation, a byte-order mark, quotes around a value,
 * and comments that start with # or ; on a line of their own or after a space, outside quotes, are
 * dropped. A repeated section is an error. An error names the file. */
GPtrArray *ini_read_lines(const char *path, GError **error);

/* Makes `*error` say where in the file at `path` it arose, and returns false. */
bool ini_blame(const char *path, const IniLine *line, GError **error);

/* The same file by key. A repeated key is an error, since GKeyFile would let the last one win. */
GKeyFile *ini_read(const char *path, GError **error);
