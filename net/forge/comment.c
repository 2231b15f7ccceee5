/* The comment's first line is its marker, which holds all the state that there is. Each call reads
 * the comments before it writes, so it can be repeated after a failure at any point. */
#include "net/forge/session.h"

#include <string.h>

enum { MAX_KEY = 400 };

static const char superseded[] = "This result is out of date: a newer one is below.";

typedef struct {
    const char *login;
    const char *prefix; /* The marker, as far as the verdict. */
    json_t *found;
} Search;

static const char *body_of(const json_t *comment) {
    return json_text_at(comment, "body");
}

static void keep_if_ours(json_t *comment, void *data) {
    Search *search = data;
    const char *author = json_text_at(json_object_get(comment, "user"), "login");
    if (author && !g_ascii_strcasecmp(author, search->login) && body_of(comment) &&
        g_str_has_prefix(body_of(comment), search->prefix))
        json_array_append(search->found, comment);
}

/* Leaves `edited` NULL if the comment has just been deleted. */
static bool edit(Forge *forge, const json_t *comment, const char *text, json_t **edited,
                 GError **error) {
    g_autofree char *url =
        session_url(forge, "issues/comments/%" JSON_INTEGER_FORMAT, json_integer_at(comment, "id"));
    g_autoptr(json_t) body = json_pack("{ss}", "body", text);
    g_auto(Exchange) exchange = {"PATCH", url, body};
    *edited = session_send(forge, &exchange, error);
    if (exchange.status == 404)
        g_clear_error(error);
    return *edited || exchange.status == 404;
}

/* Takes the marker and the stale verdict off the first `count` comments. */
static bool retire(Forge *forge, const json_t *comments, size_t count, GError **error) {
    for (size_t i = 0; i < count; i++) {
        g_autoptr(json_t) edited = NULL;
        if (!edit(forge, json_array_get(comments, i), superseded, &edited, error))
            return false;
    }
    return true;
}

static char *marker_prefix(const char *key) {
    g_autofree char *escaped = g_uri_escape_string(key, NULL, false);
    /* Two hyphens may not stand inside an HTML comment. */
    bool plain = strlen(escaped) <= MAX_KEY && !strstr(escaped, "--");
    g_autofree char *hash =
        plain ? NULL : g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    return g_strdup_printf(FORGE_MARKER "%s ", plain ? escaped : hash);
}

bool forge_put_comment(Forge *forge, int number, const ForgeComment *comment, char **url,
                       GError **error) {
    g_autofree char *markdown = g_strchomp(g_utf8_make_valid(comment->markdown, -1));
    if (g_utf8_strlen(markdown, -1) > FORGE_MAX_COMMENT)
        return error_set(error, ERROR_INPUT, "a comment holds at most %d characters",
                         FORGE_MAX_COMMENT);
    g_autofree char *list = session_url(forge, "issues/%d/comments", number);
    g_autofree char *prefix = marker_prefix(comment->key);
    g_autoptr(json_t) ours = json_array();
    Search search = {forge_login(forge, error), prefix, ours};
    if (!search.login || !session_list(forge, list, keep_if_ours, &search, error))
        return false;

    g_autofree char *text =
        g_strconcat(prefix, comment->bad ? "bad" : "good", " -->\n", markdown, NULL);
    size_t stale = json_array_size(ours);
    json_t *last = json_array_get(ours, stale - 1);
    g_autoptr(json_t) shown = NULL;
    if (last && (!comment->bad || g_str_has_prefix(body_of(last) + strlen(prefix), "bad"))) {
        stale--;
        if (g_str_equal(body_of(last), text))
            shown = json_incref(last);
        else if (!edit(forge, last, text, &shown, error))
            return false;
    }
    if (!shown && (last || !comment->only_edit)) {
        g_autoptr(json_t) body = json_pack("{ss}", "body", text);
        if (!(shown = session_call(forge, "POST", list, body, error)))
            return false;
    }
    if (!retire(forge, ours, stale, error))
        return false;
    if (url)
        *url = g_strdup(json_text_at(shown, "html_url"));
    return true;
}
