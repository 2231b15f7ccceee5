#include "net/http.h"

enum { CONNECT_SECONDS = 20, STALL_SECONDS = 60 };

static const char *authorities;

void http_trust(const char *ca_file) {
    authorities = g_intern_string(ca_file);
}

CURL *http_new(const char *url) {
    CURL *handle = curl_easy_init();
    curl_easy_setopt(handle, CURLOPT_URL, url);
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(handle, CURLOPT_USERAGENT, "tiperf/" TIPERF_VERSION);
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, (long)STALL_SECONDS);
    if (authorities)
        curl_easy_setopt(handle, CURLOPT_CAINFO, authorities);
    return handle;
}

static size_t append(char *bytes, size_t size, size_t count, void *destination) {
    GString *body = destination;
    if (body->len + size * count > HTTP_MAX_REPLY_BYTES)
        return 0;
    g_string_append_len(body, bytes, (gssize)(size * count));
    return size * count;
}

void http_collect(CURL *handle, GString *body) {
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, append);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, body);
}
