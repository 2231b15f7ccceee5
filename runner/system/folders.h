/* Where the runner keeps its files. */
#pragma once

#include "core/error.h"

/* The folder `name` in tiperf's XDG cache or state folder, created for this user alone. */
char *folders_cache(const char *name, GError **error);
char *folders_state(const char *name, GError **error);

#define FOLDERS_AGENT "libtiperf-agent.so"

/* The path of `name` among the files installed with the runner. */
char *folders_installed(const char *name);

/* Sorts paths by their bytes, so that the order is the same in every locale. */
void folders_sort(GPtrArray *paths);

/* The paths of a folder's entries, sorted, in a GPtrArray that owns them. */
GPtrArray *folders_list(const char *folder, GError **error);

/* Removes a file or a whole tree, without following links. A missing path is no error. */
bool folders_remove(const char *path, GError **error);
