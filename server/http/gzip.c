#include "server/http/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

enum { LEAST_BYTES = 1024, GZIP_WINDOW = MAX_WBITS + 16, MEMORY_LEVEL = 8 };

static bool takes_gzip(const Request *request) {
    const char *encodings = request_header(request, MHD_HTTP_HEADER_ACCEPT_ENCODING);
    return encodings && g_regex_match_simple("\\bgzip\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))",
                                             encodings, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

void *gzip_for(const Request *request, const char *text, size_t *length) {
    /* A file is sent once and kept; data is sent at every visit. */
    int level = request->route && request->route->file ? Z_DEFAULT_COMPRESSION : Z_BEST_SPEED;
    z_stream stream = {.next_in = (const Bytef *)text, .avail_in = (uInt)*length};
    if (*length < LEAST_BYTES || *length > G_MAXINT || !takes_gzip(request) ||
        deflateInit2(&stream, level, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL, Z_DEFAULT_STRATEGY))
        return NULL;
    stream.avail_out = (uInt)deflateBound(&stream, *length);
    void *packed = stream.next_out = g_malloc(stream.avail_out);
    deflate(&stream, Z_FINISH);
    *length = stream.total_out;
    deflateEnd(&stream);
    return packed;
}
