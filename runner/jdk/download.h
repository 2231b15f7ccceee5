/* JDK archives from the web. Only the unpacked JDK is kept. */
#pragma once

#include "core/error.h"

/* The home of the JDK in the archive at `url`. If `*sha256` is set, the archive must have that
 * checksum, and a cached JDK needs no request. If it is NULL, the server is asked each time whether
 * the archive has changed, and `*sha256` receives the checksum. */
char *download_jdk(const char *url, char **sha256, GError **error);
