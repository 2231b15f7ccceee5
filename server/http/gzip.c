#include "server/http/gzip.h"

#include <libdeflate.h>
#include <string.h>

enum { QUICK_LEVEL = 1, THOROUGH_LEVEL = 6 };

bool gzip_is_taken(const Request *request) {
    static GRegex *accepted;
    if (g_once_init_enter(&accepted))
        g_once_init_leave(&accepted, g_regex_new("\\bgzip\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))",
                                                 G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));
    const char *encodings = request_header(request, MHD_HTTP_HEADER_ACCEPT_ENCODING);
    return encodings && g_regex_match(accepted, encodings, 0, NULL);
}

GBytes *gzip_pack(const char *text, bool thorough) {
    struct libdeflate_compressor *compressor =
        libdeflate_alloc_compressor(thorough ? THOROUGH_LEVEL : QUICK_LEVEL);
    size_t length = strlen(text);
    size_t room = libdeflate_gzip_compress_bound(compressor, length);
    void *packed = g_malloc(room);
    size_t size = libdeflate_gzip_compress(compressor, text, length, packed, room);
    libdeflate_free_compressor(compressor);
    return g_bytes_new_take(g_realloc(packed, size), size);
}

/* The last four bytes say how long the text is. */
GBytes *gzip_unpack(GBytes *packed) {
    gsize size;
    const char *bytes = g_bytes_get_data(packed, &size);
    guint32 stated;
    memcpy(&stated, bytes + size - sizeof stated, sizeof stated);
    size_t length = GUINT32_FROM_LE(stated);
    void *text = g_malloc(length);
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    bool whole = libdeflate_gzip_decompress(decompressor, bytes, size, text, length, NULL) ==
                 LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(decompressor);
    return g_bytes_new_take(text, whole ? length : 0);
}
