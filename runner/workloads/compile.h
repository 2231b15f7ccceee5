/* Compiles a user's folder of workloads, once for each version of its sources. */
#pragma once

#include "core/error.h"

/* What the .c files become, if there are any. The harness loads it. */
#define COMPILE_LIBRARY "libworkloads.so"

/* The folder in the cache that holds the classes and the library. `sources` are the paths of the
 * .java and .c files, and `hash` covers their content and the harness. */
char *compile_workloads(const char *folder, const GPtrArray *sources, const char *hash,
                        GError **error);
