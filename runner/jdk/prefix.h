/* What a conda prefix records about itself.
 *
 * A client writes the prefix's path into some files, lib/modules among them. Such relocated files
 * differ from place to place, though the build is the same. */
#pragma once

#include "core/json.h"

/* The record of the openjdk package, or NULL. */
json_t *prefix_read_package(const char *prefix);

/* An object that maps the path of each relocated file to its record; empty outside a prefix. */
json_t *prefix_list_relocated(const char *java_home);

/* The file's SHA-256 in the package, or NULL unless it is listed and still as it was installed. */
char *prefix_packaged_hash(const json_t *relocated, const char *path);
