#include "net/forge/session.h"

#include <string.h>

enum {
    MAX_REDIRECTS = 3,
    REQUEST_SECONDS = 30,
    OUTAGE_SECONDS = 2,
    RATE_LIMIT_SECONDS = 60,
    MAX_WAIT_SECONDS = 3600,
};

/* The code of an error in this domain is the number of seconds to wait. */
static GQuark later_quark(void) {
    return g_quark_from_static_string("tiperf-forge-later");
}

int forge_retry_seconds(const GError *error) {
    return error && error->domain == later_quark() ? error->code : 0;
}

void exchange_clear(Exchange *exchange) {
    g_clear_pointer(&exchange->next, g_free);
}

static const char *header(CURL *handle, const char *name) {
    struct curl_header *found = NULL;
    return curl_easy_header(handle, name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value
                                                                                    : NULL;
}

static gint64 reply_date(CURL *handle) {
    const char *date = header(handle, "date");
    gint64 seconds = date ? curl_getdate(date, NULL) : -1;
    return seconds < 0 ? time(NULL) : seconds;
}

static char *next_page(CURL *handle) {
    const char *link = header(handle, "link");
    g_autoptr(GRegex) next = g_regex_new("<([^>]*)>\\s*;\\s*rel=\"?next\\b", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return link && g_regex_match(next, link, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

/* The wait that a reply asks for, in the order of GitHub's rules, or 0 if it asks for none. */
static gint64 wait_asked(CURL *handle, long status, const char *message) {
    if (status != 403 && status != 429 && status < 500)
        return 0;
    curl_off_t after = 0;
    curl_easy_getinfo(handle, CURLINFO_RETRY_AFTER, &after);
    if (header(handle, "retry-after"))
        return MAX(after, 1);
    const char *reset = header(handle, "x-ratelimit-reset");
    if (reset && !g_strcmp0(header(handle, "x-ratelimit-remaining"), "0"))
        return MAX(g_ascii_strtoll(reset, NULL, 10) - reply_date(handle), 0) + 1;
    if (status >= 500)
        return OUTAGE_SECONDS;
    return status == 429 || strstr(message, "rate limit") ? RATE_LIMIT_SECONDS : 0;
}

static const char *cure(long status) {
    switch (status) {
    case 401:
        return "; check the token, or the App's id and key";
    case 403:
        return "; the token needs permission to write pull requests and commit statuses";
    case 404:
        return "; check the API's address and the repository, and that the token may see it";
    default:
        return "";
    }
}

static void explain_refusal(CURL *handle, Exchange *exchange, const json_t *reply, GError **error) {
    const char *said = json_text_at(reply, "message");
    g_autofree char *cut = g_strndup(said ? said : "no reason given", 200);
    g_autofree char *message = g_strescape(cut, "\"");
    gint64 wait = MIN(wait_asked(handle, exchange->status, message), MAX_WAIT_SECONDS);
    g_autofree char *cause =
        g_strdup_printf("%s %s was answered with HTTP %ld (%s)", exchange->method, exchange->url,
                        exchange->status, message);
    if (!wait) {
        error_set(error, ERROR_FAILED, "%s%s", cause, cure(exchange->status));
        return;
    }
    exchange->status = 0;
    g_set_error(error, later_quark(), (int)wait, "%s; try again after %d s", cause, (int)wait);
}

static CURLcode perform(Forge *forge, CURL *handle, const Exchange *exchange, const char *bearer) {
    g_autofree char *authorization = g_strconcat("Authorization: Bearer ", bearer, NULL);
    g_autofree char *body = exchange->body ? json_dumps(exchange->body, JSON_COMPACT) : NULL;
    struct curl_slist *headers = curl_slist_append(NULL, authorization);
    headers = curl_slist_append(headers, "Accept: application/vnd.github+json");
    headers = curl_slist_append(headers, "X-GitHub-Api-Version: 2022-11-28");
    if (body) {
        headers = curl_slist_append(headers, "Content-Type: application/json");
        curl_easy_setopt(handle, CURLOPT_POSTFIELDS, body);
    }
    /* If a reused connection dies, libcurl sends the request again, and a comment would double. */
    bool creates_comment = body && g_str_has_suffix(exchange->url, "/comments");
    curl_easy_setopt(handle, CURLOPT_SHARE, creates_comment ? NULL : forge->connections);
    curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, exchange->method);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(handle, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_TIMEOUT, (long)REQUEST_SECONDS);
    CURLcode result = curl_easy_perform(handle);
    curl_slist_free_all(headers);
    return result;
}

static bool is_below(const char *url, const char *base) {
    size_t length = strlen(base);
    return !g_ascii_strncasecmp(url, base, length) && url[length] == '/';
}

static json_t *send_to(Forge *forge, Exchange *exchange, const char *url, const char *bearer,
                       int redirects, GError **error) {
    exchange->status = 0;
    if (!is_below(url, forge->url)) {
        g_autofree char *shown = g_strescape(url, NULL);
        error_set(error, ERROR_FAILED,
                  "%s points to %s, where the token may not go; give the API's address as the "
                  "forge itself spells it",
                  forge->url, shown);
        return NULL;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(CURL) handle = http_new(url);
    http_collect(handle, text);
    CURLcode result = perform(forge, handle, exchange, bearer);
    if (result != CURLE_OK) {
        g_set_error(error, later_quark(), OUTAGE_SECONDS, "%s %s got no reply: %s",
                    exchange->method, exchange->url, curl_easy_strerror(result));
        return NULL;
    }
    const char *moved = NULL;
    curl_easy_getinfo(handle, CURLINFO_REDIRECT_URL, &moved);
    if (moved && redirects < MAX_REDIRECTS)
        return send_to(forge, exchange, moved, bearer, redirects + 1, error);
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &exchange->status);
    g_autoptr(json_t) reply = json_loadb(text->str, text->len, JSON_ALLOW_NUL, NULL);
    if (exchange->status / 100 != 2) {
        explain_refusal(handle, exchange, reply, error);
        return NULL;
    }
    if (!reply)
        error_set(
            error, ERROR_FAILED,
            "%s does not answer with JSON; give the address of the API, such as " FORGE_DEFAULT_URL
            ", https://HOST/api/v3 or https://HOST/api/v1",
            forge->url);
    exchange->date = reply_date(handle);
    exchange->next = next_page(handle);
    return g_steal_pointer(&reply);
}

json_t *exchange_send(Forge *forge, Exchange *exchange, const char *bearer, GError **error) {
    return send_to(forge, exchange, exchange->url, bearer, 0, error);
}
