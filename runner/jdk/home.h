/* Finds the folder that holds bin/java. */
#pragma once

#include "core/error.h"

/* The home in `folder`: `lib/jvm` below it, the folder itself, or the same in the only folder
 * inside it. NULL if there is none. */
char *home_find(const char *folder);

/* The same for a folder in the cache that was filled with a JDK. */
char *home_in_cache(const char *folder, GError **error);

/* The path of bin/java. */
char *home_launcher(const char *home);
