/* libcurl, set up the one way that tiperf uses it. */
#pragma once

#include <curl/curl.h>
#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CURL, curl_easy_cleanup)

/* Makes later handles trust the certificates in this PEM file, beside those in the system's folder
 * of certificates. */
void http_trust(const char *ca_file);

/* A handle for `url` that speaks only HTTP and HTTPS, and gives up on a stalled connection. */
CURL *http_new(const char *url);

/* Makes the handle append the reply's body to `body`, and fail past `HTTP_MAX_REPLY_BYTES`. */
void http_collect(CURL *handle, GString *body);

enum { HTTP_MAX_REPLY_BYTES = 32 << 20 };
