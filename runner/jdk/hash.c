#include "runner/jdk/hash.h"

#include "runner/jdk/files.h"
#include "runner/jdk/memo.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { BLOCK_BYTES = 1 << 16, MEMO_FROM_BYTES = 4 << 20 };

static void start(crypto_generichash_state *state) {
    /* This picks the fastest code for the processor. */
    if (sodium_init() < 0)
        g_error("libsodium cannot start");
    crypto_generichash_init(state, NULL, 0, crypto_generichash_BYTES);
}

static char *finish(crypto_generichash_state *state) {
    unsigned char digest[crypto_generichash_BYTES];
    char hex[2 * sizeof digest + 1];
    crypto_generichash_final(state, digest, sizeof digest);
    return g_strdup(sodium_bin2hex(hex, sizeof hex, digest, sizeof digest));
}

char *hash_bytes(const void *bytes, size_t length) {
    crypto_generichash_state state;
    start(&state);
    crypto_generichash_update(&state, bytes, length);
    return finish(&state);
}

char *hash_text(const char *text) {
    return hash_bytes(text, strlen(text));
}

static char *read_blake2b(const char *path, GError **error) {
    FILE *file = fopen(path, "re");
    if (!file) {
        files_fail("read", path, error);
        return NULL;
    }
    crypto_generichash_state state;
    start(&state);
    unsigned char block[BLOCK_BYTES];
    for (size_t count; (count = fread(block, 1, sizeof block, file));)
        crypto_generichash_update(&state, block, count);
    bool whole = !ferror(file) || files_fail("read", path, error);
    fclose(file);
    return whole ? finish(&state) : NULL;
}

static char *read_sha256(const char *path, GError **error) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (!file) {
        files_fail("read", path, error);
        return NULL;
    }
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
}

static char *memoised(const char *kind, char *(*compute)(const char *, GError **), const char *path,
                      GError **error) {
    g_autofree char *real = files_resolve(path);
    struct stat status;
    if (!real || stat(real, &status) != 0 || status.st_size < MEMO_FROM_BYTES)
        return compute(path, error);

    g_autoptr(json_t) known = memo_recall(kind, real);
    if (json_is_string(known))
        return g_strdup(json_string_value(known));
    g_autoptr(json_t) stamps = json_object();
    memo_stamp(stamps, real);
    char *hash = compute(real, error);
    if (hash) {
        g_autoptr(json_t) value = json_string(hash);
        memo_keep(kind, real, value, stamps);
    }
    return hash;
}

char *hash_file(const char *path, GError **error) {
    return memoised("blake2b", read_blake2b, path, error);
}

char *hash_file_sha256(const char *path, GError **error) {
    return memoised("sha256", read_sha256, path, error);
}
