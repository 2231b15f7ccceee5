/* Content hashes: BLAKE2b with 256 bits, in hex. */
#pragma once

#include "core/error.h"

char *hash_bytes(const void *bytes, size_t length);
char *hash_text(const char *text);

/* Follows links. A large file is read only if it changed since the last call, in any process. */
char *hash_file(const char *path, GError **error);

/* The same with SHA-256, which is slower, for comparing with the checksums of others. */
char *hash_file_sha256(const char *path, GError **error);
