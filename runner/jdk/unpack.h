/* Archives: tar with any compression, zip and 7z. */
#pragma once

#include "core/error.h"

/* The home of the JDK in the archive `file`, which is unpacked into the cache unless the same
 * content is there. Messages call it `shown`. */
char *unpack_jdk(const char *file, const char *shown, GError **error);
