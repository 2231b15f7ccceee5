/* The hash that identifies a build. */
#pragma once

#include "core/json.h"
#include "runner/jdk/jdk.h"

/* Hashes the launcher, the native libraries and class library below `java_home`, and the `loaded`
 * libraries that are not the system's. Where a launcher in a `tree` is a script, which may read
 * any of the tree's files, they all count. Only content counts, never a name or a place.
 * Adds each file and folder that the answer rests on to `stamps`. */
char *content_hash(const Jdk *jdk, const char *java_home, char *const *loaded, json_t *stamps,
                   GError **error);
