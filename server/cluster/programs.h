/* Finds PostgreSQL's programs and starts them on a private cluster's folder. */
#pragma once

#include "core/error.h"

/* The name by which a started program knows the folder. A path through a descriptor needs no
 * right to cross the folders above it, and is short enough for a socket. */
#define PROGRAMS_FOLDER "/proc/self/fd/3"

/* The path of one program, best of version `major`, which may be NULL; or NULL if there is none. */
char *programs_locate(const char *name, const char *major);

/* The folder of initdb and postgres. `major` is the version that is wanted, or NULL for any. */
char *programs_find(const char *major, GError **error);

/* Starts `arguments` as the owner of `folder`, with its output in `log`. It is told to stop when
 * the calling thread ends. Returns the process id, or 0. */
GPid programs_start(const char *const *arguments, int folder, int log, GError **error);
