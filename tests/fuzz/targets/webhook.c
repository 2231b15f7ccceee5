/* A webhook's body, as each event, and the command in its comment. In place of the database, the
 * functions below check what would be sent to it. */
#include "server/bot/webhook.h"
#include "server/bot/mention.h"
#include "tests/fuzz/fuzz.h"

static bool noted;

const char *query_digits(Digits *digits, gint64 number G_GNUC_UNUSED) {
    return digits->text;
}

json_t *query_rows(Connection *connection G_GNUC_UNUSED, const char *name G_GNUC_UNUSED,
                   Values values G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    return json_pack("[{ss si ss}]", "secret", "", "project_id", 1, "repository", "o/r");
}

bool query_run(Connection *connection G_GNUC_UNUSED, const char *name G_GNUC_UNUSED, Values values,
               GError **error G_GNUC_UNUSED) {
    for (int i = 0; i < values.count; i++)
        g_assert_true(!values.items[i] || g_utf8_validate(values.items[i], -1, NULL));
    return noted = true;
}

static bool obeys(const char *comment) {
    g_autofree char *line = mention_find(comment);
    if (!line)
        return false;
    g_auto(Mention) mention = mention_parse(line);
    for (size_t i = 0; mention.verb == VERB_RUN && i < json_array_size(mention.globs); i++)
        g_assert_true(record_is_name(json_string_value(json_array_get(mention.globs, i))));
    return mention.verb != VERB_UNKNOWN;
}

bool fuzz_try(const char *text, size_t length, GError **error) {
    g_autoptr(GString) body = g_string_new_len(text, (gssize)length);
    g_autoptr(json_t) forges = query_rows(NULL, NULL, NO_VALUES, NULL);
    g_autoptr(json_t) payload = webhook_payload(body);
    noted = false;
    if (payload) {
        webhook_note(NULL, forges, "pull_request", payload, NULL);
        webhook_note(NULL, forges, "issue_comment", payload, NULL);
    }
    g_autofree char *comment = g_utf8_make_valid(body->str, -1);
    return obeys(comment) || noted || error_set(error, ERROR_INPUT, "ignored");
}
