/* Paths and trees of files. */
#pragma once

#include "core/error.h"

#include <sys/stat.h>

/* The most that is taken from an archive, or from a stranger's build. */
enum { FILES_MAX_GIB = 8, FILES_MAX_COUNT = 500000 };

/* The absolute path without links, or NULL if nothing is there. */
char *files_resolve(const char *path);

/* What follows `folder` in `path`: "" or "/...". NULL if the path lies elsewhere. */
const char *files_below(const char *folder, const char *path);

/* Whether a path is relative and has no `..` in it. */
bool files_stays_inside(const char *path);

/* `root` and every path below it, parents first, without following links or entering `.git`. */
GPtrArray *files_list(const char *root);

/* Whether the file begins with `#!`, and is small enough to be read whole. */
bool files_is_script(const char *path);

/* The text of a script, with `to` wherever it names the folder `from`. */
GString *files_read_moved(const char *script, const char *from, const char *to, GError **error);

/* Replaces a file's content in one step. */
bool files_write(const char *path, const char *bytes, gssize length, GError **error);

/* Reports errno as "cannot `verb` `path`", and returns false. */
bool files_fail(const char *verb, const char *path, GError **error);
