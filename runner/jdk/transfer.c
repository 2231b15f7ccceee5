#include "runner/jdk/transfer.h"

#include "core/run/secrets.h"
#include "net/http.h"
#include "runner/jdk/meter.h"

#include <unistd.h>

enum { MAX_REDIRECTS = 10 };

typedef struct curl_slist Headers;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Headers, curl_slist_free_all)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CURLU, curl_url_cleanup)

char *transfer_public_url(const char *url) {
    g_autoptr(GRegex) user = g_regex_new("(?<=://)[^/]*@", G_REGEX_RAW, 0, NULL);
    g_autofree char *anonymous = g_regex_replace_literal(user, url, -1, 0, "", 0, NULL);
    return secrets_remove(anonymous);
}

static bool is_https(const char *url) {
    return g_strcmp0(g_uri_peek_scheme(url), "https") == 0;
}

/* libcurl's own parser, so that the host judged is the host reached. */
static char *host_of(const char *url) {
    g_autoptr(CURLU) parsed = curl_url();
    char *host = NULL;
    if (curl_url_set(parsed, CURLUPART_URL, url, 0) == CURLUE_OK)
        curl_url_get(parsed, CURLUPART_HOST, &host, 0);
    char *copy = g_strdup(host);
    curl_free(host);
    return copy;
}

static bool is_loopback(const char *host) {
    return g_regex_match_simple("^(localhost|127(\\.\\d+){3}|\\[::1\\])$", host, G_REGEX_RAW, 0);
}

bool transfer_check_url(const char *url, bool checked, GError **error) {
    g_autofree char *host = host_of(url);
    g_autofree char *shown = transfer_public_url(url);
    if (!host || !(is_https(url) || g_strcmp0(g_uri_peek_scheme(url), "http") == 0))
        return error_set(error, ERROR_INPUT,
                         "cannot download from '%s'; write https://HOST/PATH, or git:URL#REF for "
                         "a repository",
                         shown);
    return is_https(url) || checked || is_loopback(host) ||
           error_set(error, ERROR_INPUT,
                     "anyone on the way can change what %s sends; use https://, or add "
                     "#sha256=HEX to an archive's address",
                     shown);
}

static int show_progress(void *meter, curl_off_t total, curl_off_t done,
                         G_GNUC_UNUSED curl_off_t to_send, G_GNUC_UNUSED curl_off_t sent) {
    meter_show(meter, (uint64_t)done, total > 0 ? (double)done / (double)total : 0);
    return 0;
}

static char *condition_for(CURL *handle) {
    struct curl_header *header;
    if (curl_easy_header(handle, "ETag", 0, CURLH_HEADER, -1, &header) == CURLHE_OK)
        return g_strconcat("If-None-Match: ", header->value, NULL);
    if (curl_easy_header(handle, "Last-Modified", 0, CURLH_HEADER, -1, &header) == CURLHE_OK)
        return g_strconcat("If-Modified-Since: ", header->value, NULL);
    return NULL;
}

static bool request(Transfer *transfer, const char *url, char **redirect, GError **error) {
    g_autoptr(Headers) headers =
        transfer->condition ? curl_slist_append(NULL, transfer->condition) : NULL;
    g_auto(Meter) meter = {0};
    char cause[CURL_ERROR_SIZE] = "";
    g_autoptr(CURL) handle = http_new(url);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, cause);
    if (transfer->file) {
        rewind(transfer->file);
        curl_easy_setopt(handle, CURLOPT_WRITEDATA, transfer->file);
        curl_easy_setopt(handle, CURLOPT_XFERINFOFUNCTION, show_progress);
        curl_easy_setopt(handle, CURLOPT_XFERINFODATA, &meter);
        curl_easy_setopt(handle, CURLOPT_NOPROGRESS, 0L);
    } else {
        http_collect(handle, g_string_truncate(transfer->text, 0));
    }
    CURLcode code = curl_easy_perform(handle);
    /* The file may have held a redirect's longer body. */
    if (code == CURLE_OK && transfer->file &&
        (fflush(transfer->file) != 0 ||
         ftruncate(fileno(transfer->file), ftello(transfer->file)) != 0))
        code = CURLE_WRITE_ERROR;
    if (code != CURLE_OK) {
        g_autofree char *shown = transfer_public_url(url);
        return error_set(error, ERROR_FAILED, "cannot download %s: %s; check %s", shown,
                         *cause ? cause : curl_easy_strerror(code),
                         code == CURLE_WRITE_ERROR ? "the free space in the cache"
                                                   : "the address, the network and https_proxy");
    }
    const char *location = NULL;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &transfer->status);
    curl_easy_getinfo(handle, CURLINFO_REDIRECT_URL, &location);
    *redirect = transfer->status == STATUS_NOT_MODIFIED ? NULL : g_strdup(location);
    if (!*redirect)
        transfer->next_condition = condition_for(handle);
    return true;
}

/* libcurl could follow redirects itself, but cannot judge each step by the one before. */
bool transfer_get(Transfer *transfer, const char *url, GError **error) {
    g_autofree char *shown = transfer_public_url(url);
    g_autofree char *next = g_strdup(url);
    for (int step = 0; step <= MAX_REDIRECTS; step++) {
        g_autofree char *current = g_steal_pointer(&next);
        if (!transfer_check_url(current, transfer->checked, error) ||
            !request(transfer, current, &next, error))
            return false;
        if (!next)
            return true;
        if (is_https(current) && !is_https(next))
            return error_set(error, ERROR_FAILED,
                             "%s redirects away from https://; use an address that does not",
                             shown);
    }
    return error_set(error, ERROR_FAILED, "%s redirects more than %d times; check the address",
                     shown, MAX_REDIRECTS);
}

void transfer_clear(Transfer *transfer) {
    if (transfer->file)
        fclose(transfer->file);
    if (transfer->text)
        g_string_free(transfer->text, TRUE);
    g_free(transfer->next_condition);
}
