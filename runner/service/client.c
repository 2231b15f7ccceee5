#include "runner/service/client.h"

#include "core/run/secrets.h"
#include "net/http.h"
#include "runner/service/settings.h"

#include <string.h>

enum { PAGE_SIZE = 1000, MAX_FAILURE_BYTES = 1000 };

struct Client {
    char *url;
    char *address;
    char *url_origin;
    char *token_origin;
    struct curl_slist *headers;
    CURL *handle; /* kept, so that calls share a connection */
};

Client *client_new(GError **error) {
    g_auto(Settings) settings = {0};
    if (!settings_load(&settings, error))
        return NULL;
    g_autofree char *authorization = g_strconcat("Authorization: Bearer ", settings.token, NULL);
    Client *client = g_new0(Client, 1);
    client->address = secrets_remove(settings.url);
    client->url = g_steal_pointer(&settings.url);
    client->url_origin = g_steal_pointer(&settings.url_origin);
    client->token_origin = g_steal_pointer(&settings.token_origin);
    client->headers = curl_slist_append(NULL, authorization);
    client->headers = curl_slist_append(client->headers, "Content-Type: application/json");
    client->handle = http_new(client->url);
    curl_easy_setopt(client->handle, CURLOPT_HTTPHEADER, client->headers);
    return client;
}

void client_free(Client *client) {
    curl_easy_cleanup(client->handle);
    curl_slist_free_all(client->headers);
    g_free(client->address);
    g_free(client->url);
    g_free(client->url_origin);
    g_free(client->token_origin);
    g_free(client);
}

const char *client_address(const Client *client) {
    return client->address;
}

static void explain_refusal(const Client *client, long status, const char *cause, GError **error) {
    if (!cause)
        error_set(error, ERROR_FAILED,
                  "%s answered HTTP %ld, and not as a tiperf server does; check %s",
                  client->address, status, client->url_origin);
    else if (status == 401 || status == 403)
        error_set(error, ERROR_FAILED, "%s answered HTTP %ld to %s: %s", client->address, status,
                  client->token_origin, cause);
    else
        error_set(error, ERROR_FAILED, "%s answered HTTP %ld: %s", client->address, status, cause);
}

static void explain_silence(const Client *client, CURLcode result, GError **error) {
    bool untrusted = result == CURLE_PEER_FAILED_VERIFICATION || result == CURLE_SSL_CACERT_BADFILE;
    error_set(error, ERROR_FAILED, "cannot reach the server at %s: %s; check %s, and that %s",
              client->address, curl_easy_strerror(result), client->url_origin,
              untrusted ? "ca-file in [server] of tiperf.ini names the certificate's issuer"
                        : "`tiperf-server serve` is running");
}

json_t *client_call(Client *client, const char *path, const char *body, const char *key,
                    long *status, GError **error) {
    g_autofree char *url = g_strconcat(client->url, "/api/v1/", path, NULL);
    CURL *handle = client->handle;
    curl_easy_setopt(handle, CURLOPT_URL, url);
    g_autoptr(GString) text = g_string_new(NULL);
    http_collect(handle, text);
    if (body)
        curl_easy_setopt(handle, CURLOPT_POSTFIELDS, body);
    else
        curl_easy_setopt(handle, CURLOPT_HTTPGET, 1L);
    CURLcode result = curl_easy_perform(handle);
    if (result != CURLE_OK) {
        explain_silence(client, result, error);
        return NULL;
    }
    long code = 0;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &code);
    g_autoptr(json_t) reply = json_loadb(text->str, text->len, 0, NULL);
    if (code / 100 == 2 && json_object_get(reply, key))
        return g_steal_pointer(&reply);
    const char *cause = json_text_at(reply, "error");
    /* A proxy's refusal says nothing about the request. */
    if (cause)
        *status = code;
    explain_refusal(client, code, cause, error);
    return NULL;
}

char *client_path(const char *route, const char *project) {
    g_autofree char *escaped = g_uri_escape_string(project, NULL, false);
    return g_strconcat(route, "?project=", escaped, NULL);
}

json_t *client_list(Client *client, const char *path, const char *key, bool whole, long *status,
                    GError **error) {
    g_autoptr(json_t) items = json_array();
    g_autoptr(GString) page_path = g_string_new(path);
    for (;;) {
        g_autoptr(json_t) page = client_call(client, page_path->str, NULL, key, status, error);
        if (!page)
            return NULL;
        json_array_extend(items, json_object_get(page, key));
        const char *next = json_text_at(page, "next");
        if (!whole || !next)
            return g_steal_pointer(&items);
        g_string_printf(page_path, "%s&after=", path);
        g_string_append_uri_escaped(page_path, next, NULL, false);
    }
}

json_t *client_revisions(Client *client, const Run *run, GError **error) {
    const char *const parameters[][2] = {{"?project=", run->project},
                                         {"&branch=", run->branch},
                                         {"&machine=", run->machine},
                                         {"&configuration=", run->configuration}};
    g_autoptr(GString) path = g_string_new("revisions");
    for (size_t i = 0; i < G_N_ELEMENTS(parameters); i++)
        g_string_append_uri_escaped(g_string_append(path, parameters[i][0]), parameters[i][1], NULL,
                                    false);
    if (run->shards)
        g_string_append_printf(path, "&shard=%d&shards=%d", run->shard, run->shards);
    g_string_append_printf(path, "&limit=%d", PAGE_SIZE);
    return client_list(client, path->str, "revisions", true, &(long){0}, error);
}

json_t *client_check_in(Client *client, const Run *run, int every, const char *failure,
                        GError **error) {
    g_autofree char *text =
        failure ? g_utf8_make_valid(failure, (gssize)strnlen(failure, MAX_FAILURE_BYTES)) : NULL;
    g_autoptr(json_t) json =
        json_pack("{ss ss ss si ss*}", "branch", run->branch, "machine", run->machine,
                  "configuration", run->configuration, "every", every, "error", text);
    if (run->shards)
        json_object_update_new(json,
                               json_pack("{si si}", "shard", run->shard, "shards", run->shards));
    g_autofree char *body = json_dumps(json, JSON_COMPACT);
    g_autofree char *path = client_path("check-ins", run->project);
    json_t *reply = client_call(client, path, body, "due", &(long){0}, error);
    if (!reply)
        g_prefix_error(error, "cannot check in: ");
    return reply;
}

PostResult client_post_run(Client *client, const char *document, json_t **reply, GError **error) {
    long status = 0;
    *reply = client_call(client, "runs", document, "id", &status, error);
    if (*reply)
        return POST_STORED;
    if (status == 400 || status == 409 || status == 413)
        return POST_REFUSED;
    return status == 403 ? POST_FORBIDDEN : POST_LATER;
}
