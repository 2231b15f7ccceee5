#include "server/notify/webhook.h"

#include "core/report/link.h"
#include "net/http.h"
#include "server/database/query.h"
#include "server/log/log.h"

enum { SEND_SECONDS = 10, MAX_WAIT_SECONDS = 3600, MAX_TITLE_CHARACTERS = 500 };

/* Slack wants three characters escaped. Neither it nor Mattermost finds markup or mentions in code.
 */
static char *as_code(const char *text) {
    g_autofree char *start =
        g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MAX_TITLE_CHARACTERS));
    GString *code = g_string_new(g_strdelimit(g_strdelimit(start, "`", '\''), "\r\n", ' '));
    g_string_replace(code, "&", "&amp;", 0);
    g_string_replace(code, "<", "&lt;", 0);
    g_string_replace(code, ">", "&gt;", 0);
    return g_string_free(g_string_append_c(g_string_prepend_c(code, '`'), '`'), false);
}

static char *message_of(const Chores *chores, const json_t *event) {
    gint64 id = query_integer(event, "alert_id");
    g_autofree char *link = link_to_alert(chores->url, query_column(event, "project"), id);
    g_autofree char *project = as_code(query_column(event, "project"));
    g_autofree char *branch = as_code(query_column(event, "branch"));
    g_autofree char *title = as_code(query_column(event, "title"));
    g_autofree char *text =
        g_strdup_printf("<%s|Alert %" G_GINT64_FORMAT "> on %s %s %s: %s", link, id, project,
                        branch, query_column(event, "what"), title);
    g_autoptr(json_t) message = json_pack("{ss}", "text", text);
    return query_json(message);
}

/* On failure, sets `wait` to the seconds that the receiver asked for. No error holds the address.
 */
static bool send_message(const char *address, const char *message, curl_off_t *wait,
                         GError **error) {
    g_autoptr(CURL) handle = http_new(address);
    g_autoptr(GString) reply = g_string_new(NULL);
    struct curl_slist *headers = curl_slist_append(NULL, "Content-Type: application/json");
    http_collect(handle, reply);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(handle, CURLOPT_POSTFIELDS, message);
    curl_easy_setopt(handle, CURLOPT_TIMEOUT, (long)SEND_SECONDS);
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    CURLcode result = curl_easy_perform(handle);
    curl_slist_free_all(headers);
    long status = 0;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(handle, CURLINFO_RETRY_AFTER, wait);
    if (result != CURLE_OK)
        return error_set(error, ERROR_FAILED, "%s", curl_easy_strerror(result));
    return status / 100 == 2 || error_set(error, ERROR_FAILED, "it answered HTTP %ld", status);
}

/* A message is tried for a week, with waits that double. */
static bool deliver(const Chores *chores, Connection *connection, const json_t *event,
                    GError **error) {
    const char *id = NUMBER(query_integer(event, "id"));
    const char *address = query_column(event, "webhook");
    g_autofree char *message = message_of(chores, event);
    g_autoptr(GError) trouble = NULL;
    curl_off_t asked = 0;
    bool over =
        !address || send_message(address, message, &asked, &trouble) || query_is(event, "stale");
    if (trouble)
        log_error("webhook", trouble,
                  json_pack("{ss ss}", "project", query_column(event, "project"), "outcome",
                            over ? "a message is dropped" : "will be tried again"));
    gint64 wait = MAX(asked, 1 << MIN(query_integer(event, "attempts"), 12));
    return over ? query_run(connection, "events/sent", VALUES(id), error)
                : query_run(connection, "events/put-off",
                            VALUES(id, NUMBER(MIN(wait, MAX_WAIT_SECONDS))), error);
}

/* An event stays locked while it is sent, so that a second server leaves it alone. */
bool webhook_chore(const Chores *chores, GError **error) {
    g_autoptr(Connection) connection = pool_take(chores->pool, error);
    while (connection && !chores_are_stopping()) {
        g_autoptr(json_t) event = query_script(connection, "BEGIN", error)
                                      ? query_row(connection, "events/take", NO_VALUES, error)
                                      : NULL;
        if (!json_is_object(event))
            return event != NULL;
        if (!deliver(chores, connection, event, error) ||
            !query_script(connection, "COMMIT", error))
            return false;
    }
    return connection != NULL;
}
