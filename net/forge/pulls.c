/* Pull requests, permissions and commit statuses. */
#include "core/commit.h"
#include "net/forge/session.h"

enum { MAX_DESCRIPTION = 140 };

void forge_pull_free(ForgePull *pull) {
    g_strfreev(pull->labels);
    g_free(pull->branch);
    g_free(pull->base);
    g_free(pull->head);
    g_free(pull->url);
    g_free(pull->title);
    g_free(pull);
}

static void add_text(GStrvBuilder *texts, const json_t *object, const char *field) {
    const char *text = json_text_at(object, field);
    if (text && *text)
        g_strv_builder_add(texts, text);
}

static ForgePull *read_pull(json_t *item) {
    int number = 0;
    const char *state, *title, *url, *head, *source, *base, *branch;
    json_t *head_repository = NULL, *base_repository = NULL;
    if (json_unpack(item, "{si ss ss ss s{ss ss s?o} s{ss ss so}}", "number", &number, "state",
                    &state, "title", &title, "html_url", &url, "head", "sha", &head, "ref", &source,
                    "repo", &head_repository, "base", "sha", &base, "ref", &branch, "repo",
                    &base_repository) ||
        !commit_is_id(head) || !commit_is_id(base))
        return NULL;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    const json_t *labels = json_object_get(item, "labels");
    for (size_t i = 0; i < json_array_size(labels); i++)
        add_text(names, json_array_get(labels, i), "name");
    ForgePull pull = {
        .number = number,
        .open = g_str_equal(state, "open"),
        /* On Gitea, anyone may push to refs/for/BRANCH, which opens a pull request with no fork. */
        .fork = g_str_has_prefix(source, "refs/pull/") ||
                !json_equal(json_object_get(head_repository, "id"),
                            json_object_get(base_repository, "id")),
        .head_repository = json_integer_at(head_repository, "id"),
        .title = g_strdup(title),
        .url = g_strdup(url),
        .head = g_strdup(head),
        .base = g_strdup(base),
        .branch = g_strdup(branch),
        .labels = g_strv_builder_end(names),
    };
    return g_memdup2(&pull, sizeof pull);
}

ForgePull *forge_pull(Forge *forge, int number, GError **error) {
    g_autofree char *url = session_url(forge, "pulls/%d", number);
    g_auto(Exchange) exchange = {"GET", url};
    g_autoptr(json_t) reply = session_send(forge, &exchange, error);
    ForgePull *pull = read_pull(reply);
    if (pull)
        pull->seen = exchange.date;
    else if (reply)
        error_set(error, ERROR_FAILED, "the reply of %s is not a pull request", url);
    return pull;
}

bool forge_check(Forge *forge, GError **error) {
    g_autofree char *url = session_url(forge, "pulls?per_page=1");
    g_autoptr(json_t) reply = session_call(forge, "GET", url, NULL, error);
    return reply != NULL;
}

typedef struct {
    const char *commit;
    GPtrArray *pulls;
} Search;

static void keep_if_at(json_t *item, void *data) {
    Search *search = data;
    g_autoptr(ForgePull) pull = read_pull(item);
    if (pull && g_str_equal(pull->head, search->commit))
        g_ptr_array_add(search->pulls, g_steal_pointer(&pull));
}

/* GitHub's commits/SHA/pulls leaves out those from forks, and Gitea has no such list. */
GPtrArray *forge_pulls_at(Forge *forge, const char *commit, GError **error) {
    g_autofree char *url = session_url(forge, "pulls?state=open");
    g_autoptr(GPtrArray) pulls = g_ptr_array_new_with_free_func((GDestroyNotify)forge_pull_free);
    Search search = {commit, pulls};
    return session_list(forge, url, keep_if_at, &search, error) ? g_steal_pointer(&pulls) : NULL;
}

static void add_paths(json_t *file, void *paths) {
    add_text(paths, file, "filename");
    add_text(paths, file, "previous_filename");
}

GStrv forge_pull_files(Forge *forge, int number, GError **error) {
    g_autofree char *url = session_url(forge, "pulls/%d/files", number);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    return session_list(forge, url, add_paths, paths, error) ? g_strv_builder_end(paths) : NULL;
}

bool forge_may_write(Forge *forge, const char *login, bool *may_write, GError **error) {
    static const char *const writers[] = {"write", "admin", "owner", NULL};
    g_autofree char *name = g_uri_escape_string(login, NULL, false);
    g_autofree char *url = session_url(forge, "collaborators/%s/permission", name);
    g_auto(Exchange) exchange = {"GET", url};
    g_autoptr(json_t) reply = session_send(forge, &exchange, error);
    const char *permission = json_text_at(reply, "permission");
    *may_write = permission && g_strv_contains(writers, permission);
    bool no_such_user = exchange.status == 404;
    if (no_such_user)
        g_clear_error(error);
    return reply || no_such_user;
}

/* GitHub refuses a description with a character beyond the Basic Multilingual Plane. */
static char *fit_description(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    bool cut = g_utf8_strlen(valid, -1) > MAX_DESCRIPTION;
    GString *fitted = g_string_new(NULL);
    const char *at = valid;
    for (int i = 0; *at && i < MAX_DESCRIPTION - cut; i++, at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(fitted, character > 0xffff ? 0xfffd : character);
    }
    return g_string_free(g_string_append(fitted, cut ? "…" : ""), false);
}

bool forge_set_status(Forge *forge, const char *commit, const ForgeStatus *status, GError **error) {
    if (!commit_is_id(commit))
        return error_set(error, ERROR_INPUT, "a commit status needs the commit's full id");
    g_autofree char *url = session_url(forge, "statuses/%s", commit);
    g_autofree char *description = fit_description(status->description);
    g_autoptr(json_t) body = json_pack("{ss so ss ss*}", "state", status->state, "context",
                                       json_text_or_null(status->context), "description",
                                       description, "target_url", status->url);
    g_autoptr(json_t) reply = session_call(forge, "POST", url, body, error);
    return reply != NULL;
}
