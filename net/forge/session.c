#include "net/forge/session.h"

#include <string.h>

enum { MAX_PAGES = 1000 };

bool session_is_token(const char *text) {
    return text && g_regex_match_simple("\\A[!-~]+\\z", text, G_REGEX_RAW, 0);
}

static bool check_place(const char *url, const char *repository, GError **error) {
    if (!g_regex_match_simple("\\Ahttps?://[^\\s/?#@]+(/[^\\s?#]*)?\\z", url, G_REGEX_RAW, 0))
        return error_set(
            error, ERROR_INPUT,
            "the forge's address must be that of its API, with no password in it, "
            "such as " FORGE_DEFAULT_URL
            ", https://HOST/api/v3 (GitHub Enterprise) or https://HOST/api/v1 (Gitea)");
    return (repository && g_regex_match_simple("\\A\\w[\\w.-]*/(?!\\.\\.?\\z)[\\w.-]+\\z",
                                               repository, G_REGEX_RAW, 0)) ||
           error_set(error, ERROR_INPUT, "the repository must be OWNER/NAME, such as openjdk/jdk");
}

static bool take_credentials(Forge *forge, const ForgeSettings *settings, GError **error) {
    if (!settings->token == !settings->app_id || !settings->app_id != !settings->app_key)
        return error_set(error, ERROR_INPUT,
                         "to sign in to the forge, give either a token, or an App's id and key");
    if (settings->token) {
        forge->token = g_strstrip(g_strdup(settings->token));
        return session_is_token(forge->token) ||
               error_set(error, ERROR_INPUT,
                         "the forge's token is empty, or holds spaces or other characters that no "
                         "token has; give just the token");
    }
    forge->app_id = g_strdup(settings->app_id);
    if (!session_is_token(forge->app_id))
        return error_set(error, ERROR_INPUT,
                         "the App's id must be the client ID or App ID on its settings page");
    return app_load_key(forge, settings->app_key, error);
}

Forge *forge_new(const ForgeSettings *settings, GError **error) {
    g_autoptr(Forge) forge = g_new0(Forge, 1);
    forge->url = g_strdup(settings->url ? settings->url : FORGE_DEFAULT_URL);
    while (g_str_has_suffix(forge->url, "/"))
        forge->url[strlen(forge->url) - 1] = '\0';
    forge->repository = g_strdup(settings->repository);
    forge->login = g_strdup(settings->author);
    if (!check_place(forge->url, forge->repository, error) ||
        !take_credentials(forge, settings, error))
        return NULL;
    forge->connections = curl_share_init();
    curl_share_setopt(forge->connections, CURLSHOPT_SHARE, CURL_LOCK_DATA_CONNECT);
    return g_steal_pointer(&forge);
}

void forge_free(Forge *forge) {
    curl_share_cleanup(forge->connections);
    EVP_PKEY_free(forge->app_key);
    g_free(forge->app_id);
    g_free(forge->login);
    g_free(forge->token);
    g_free(forge->repository);
    g_free(forge->url);
    g_free(forge);
}

char *session_url(const Forge *forge, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *path = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_strconcat(forge->url, "/repos/", forge->repository, "/", path, NULL);
}

json_t *session_send(Forge *forge, Exchange *exchange, GError **error) {
    if (!forge->app_key)
        return exchange_send(forge, exchange, forge->token, error);
    if (!app_renew_token(forge, error))
        return NULL;
    json_t *reply = exchange_send(forge, exchange, forge->token, error);
    if (exchange->status != 401)
        return reply;
    /* The installation's token was revoked before its time. */
    g_clear_error(error);
    forge->renew_at = 0;
    return app_renew_token(forge, error) ? exchange_send(forge, exchange, forge->token, error)
                                         : NULL;
}

json_t *session_call(Forge *forge, const char *method, const char *url, const json_t *body,
                     GError **error) {
    g_auto(Exchange) exchange = {method, url, body};
    return session_send(forge, &exchange, error);
}

bool session_list(Forge *forge, const char *url, ItemVisitor visit, void *data, GError **error) {
    g_autofree char *page_url =
        g_strconcat(url, strchr(url, '?') ? "&" : "?", "per_page=100", NULL);
    for (int pages = 0; page_url; pages++) {
        g_auto(Exchange) exchange = {"GET", page_url};
        g_autoptr(json_t) page = session_send(forge, &exchange, error);
        if (!page)
            return false;
        if (!json_is_array(page) || pages == MAX_PAGES)
            return error_set(error, ERROR_FAILED, "%s is not a list of at most %d pages", url,
                             MAX_PAGES);
        for (size_t i = 0; i < json_array_size(page); i++)
            visit(json_array_get(page, i), data);
        g_free(page_url);
        page_url = g_steal_pointer(&exchange.next);
    }
    return true;
}

static char *token_login(Forge *forge, GError **error) {
    g_autofree char *url = g_strconcat(forge->url, "/user", NULL);
    g_auto(Exchange) exchange = {"GET", url};
    g_autoptr(GError) refusal = NULL;
    g_autoptr(json_t) user = session_send(forge, &exchange, &refusal);
    const char *login = json_text_at(user, "login");
    if (login)
        return g_strdup(login);
    /* A token that belongs to no user is refused in these words. */
    if (exchange.status == 403 && strstr(refusal->message, "not accessible by integration"))
        return g_strdup("github-actions[bot]");
    if (refusal)
        g_propagate_error(error, g_steal_pointer(&refusal));
    else
        error_set(error, ERROR_FAILED, "%s names no user; check the API's address", url);
    return NULL;
}

const char *forge_login(Forge *forge, GError **error) {
    if (!forge->login)
        forge->login = forge->app_key ? app_login(forge, error) : token_login(forge, error);
    return forge->login;
}
