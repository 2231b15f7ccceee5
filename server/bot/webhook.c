#include "server/bot/webhook.h"

#include "core/run/bulk.h"
#include "server/bot/mention.h"

#include <sodium.h>
#include <string.h>

static bool is_signed_by(const char *secret, const char *signature, const GString *body) {
    g_autofree char *expected = g_compute_hmac_for_string(
        G_CHECKSUM_SHA256, (const guchar *)secret, strlen(secret), body->str, (gssize)body->len);
    return strlen(signature) == strlen(expected) &&
           sodium_memcmp(signature, expected, strlen(expected)) == 0;
}

json_t *webhook_signers(Connection *database, const char *signature, const GString *body,
                        GError **error) {
    json_t *forges = query_rows(database, "bot/secrets", NO_VALUES, error);
    for (size_t i = json_array_size(forges); i-- > 0;)
        if (!is_signed_by(query_column(json_array_get(forges, i), "secret"), signature, body))
            json_array_remove(forges, i);
    return forges;
}

static json_t *parse(const char *text, size_t length) {
    return bulk_check(text, length, NULL) ? json_loadb(text, length, JSON_ALLOW_NUL, NULL) : NULL;
}

json_t *webhook_payload(const GString *body) {
    if (!g_str_has_prefix(body->str, "payload="))
        return parse(body->str, body->len);
    g_autoptr(GHashTable) form = g_uri_parse_params(body->str, (gssize)strcspn(body->str, "&"), "&",
                                                    G_URI_PARAMS_WWW_FORM, NULL);
    const char *payload = form ? g_hash_table_lookup(form, "payload") : NULL;
    return payload ? parse(payload, strlen(payload)) : NULL;
}

typedef struct {
    int number;
    const char *head;
    gint64 pushed;
    json_int_t comment;
    const char *author;
    char *line;
    gint64 written;
} News;

/* 0 if it is no time. */
static gint64 seconds_of(const char *text) {
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(text, NULL);
    return time ? g_date_time_to_unix(time) : 0;
}

static bool read_pull_event(json_t *payload, News *news) {
    const char *action, *updated;
    if (json_unpack(payload, "{ss s{si ss s{ss}}}", "action", &action, "pull_request", "number",
                    &news->number, "updated_at", &updated, "head", "sha", &news->head))
        return false;
    /* Gitea says "synchronized". */
    if (g_str_has_prefix(action, "synchronize"))
        news->pushed = seconds_of(updated);
    return true;
}

static bool read_comment_event(json_t *payload, News *news) {
    const char *action, *body, *created, *type = NULL;
    json_t *pull;
    if (json_unpack(payload, "{ss s{si so} s{sI ss ss s{ss s?s}}}", "action", &action, "issue",
                    "number", &news->number, "pull_request", &pull, "comment", "id", &news->comment,
                    "body", &body, "created_at", &created, "user", "login", &news->author, "type",
                    &type) ||
        !json_is_object(pull) || !g_str_equal(action, "created") || !g_strcmp0(type, "Bot"))
        return false;
    news->written = seconds_of(created);
    news->line = mention_find(body);
    return news->line != NULL;
}

const char *webhook_note(Connection *database, const json_t *signers, const char *event,
                         json_t *payload, GError **error) {
    const char *repository = query_column(json_object_get(payload, "repository"), "full_name");
    News news = {0};
    bool wanted = g_str_equal(event, "pull_request")
                      ? read_pull_event(payload, &news)
                      : g_str_equal(event, "issue_comment") && read_comment_event(payload, &news);
    g_autofree char *line = news.line;
    if (!wanted || !repository || news.number < 1)
        return "ignored: nothing for tiperf to do";
    const char *outcome = "ignored: no project with this secret has this repository";
    for (size_t i = 0; i < json_array_size(signers); i++) {
        const json_t *forge = json_array_get(signers, i);
        if (g_ascii_strcasecmp(repository, query_column(forge, "repository")) != 0)
            continue;
        if (!query_run(database, "bot/note-webhook",
                       VALUES(NUMBER(query_integer(forge, "project_id")), NUMBER(news.number),
                              news.head, NUMBER(news.pushed), NUMBER(news.comment), news.author,
                              line, NUMBER(news.written)),
                       error))
            return NULL;
        outcome = "noted";
    }
    return outcome;
}
