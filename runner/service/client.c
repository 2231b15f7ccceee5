#include "runner/service/client.h"

#include "core/run/secrets.h"
#include "net/http.h"

#include <string.h>

struct Client {
    char *url;
    char *address;
    struct curl_slist *headers;
};

static char *setting(const char *name) {
    return g_strstrip(g_strdup(g_getenv(name) ? g_getenv(name) : ""));
}

static bool check_settings(const char *url, const char *token, GError **error) {
    if (!*url)
        return error_set(error, ERROR_INPUT,
                         "TIPERF_SERVER is not set; set it to the address that `tiperf-server "
                         "serve` prints, or use `tiperf compare`, which needs no server");
    if (!g_regex_match_simple("^https?://[^\\s/?#]+[^\\s?#]*$", url, G_REGEX_CASELESS, 0))
        return error_set(error, ERROR_INPUT,
                         "TIPERF_SERVER is \"%s\"; it must be an http:// or https:// address", url);
    if (!*token)
        return error_set(error, ERROR_INPUT,
                         "TIPERF_TOKEN is not set; `tiperf-server token create NAME` makes one");
    return g_regex_match_simple("^[!-~]+$", token, 0, 0) ||
           error_set(error, ERROR_INPUT,
                     "TIPERF_TOKEN holds spaces or other characters that no token has; set it to "
                     "just what `tiperf-server token create NAME` prints");
}

Client *client_new(GError **error) {
    g_autofree char *url = setting("TIPERF_SERVER");
    g_autofree char *token = setting("TIPERF_TOKEN");
    if (!check_settings(url, token, error))
        return NULL;
    while (g_str_has_suffix(url, "/"))
        url[strlen(url) - 1] = '\0';
    g_autofree char *authorization = g_strconcat("Authorization: Bearer ", token, NULL);
    Client *client = g_new0(Client, 1);
    client->address = secrets_remove(url);
    client->url = g_steal_pointer(&url);
    client->headers = curl_slist_append(NULL, authorization);
    client->headers = curl_slist_append(client->headers, "Content-Type: application/json");
    return client;
}

void client_free(Client *client) {
    curl_slist_free_all(client->headers);
    g_free(client->address);
    g_free(client->url);
    g_free(client);
}

const char *client_address(const Client *client) {
    return client->address;
}

static void explain_refusal(const Client *client, long status, const char *cause, GError **error) {
    if (!cause)
        error_set(error, ERROR_FAILED,
                  "%s answered HTTP %ld, and not as a tiperf server does; check TIPERF_SERVER",
                  client->address, status);
    else
        error_set(error, ERROR_FAILED, "%s answered HTTP %ld%s: %s", client->address, status,
                  status == 401 || status == 403 ? " to TIPERF_TOKEN" : "", cause);
}

json_t *client_call(Client *client, const char *path, const char *body, const char *key,
                    long *status, GError **error) {
    g_autofree char *url = g_strconcat(client->url, "/api/v1/", path, NULL);
    g_autoptr(CURL) handle = http_new(url);
    g_autoptr(GString) text = g_string_new(NULL);
    http_collect(handle, text);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, client->headers);
    if (body)
        curl_easy_setopt(handle, CURLOPT_POSTFIELDS, body);
    CURLcode result = curl_easy_perform(handle);
    if (result != CURLE_OK) {
        error_set(error, ERROR_FAILED,
                  "cannot reach the server at %s: %s; check TIPERF_SERVER, and that "
                  "`tiperf-server serve` is running",
                  client->address, curl_easy_strerror(result));
        return NULL;
    }
    long code = 0;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &code);
    g_autoptr(json_t) reply = json_loadb(text->str, text->len, 0, NULL);
    if (code / 100 == 2 && json_object_get(reply, key))
        return g_steal_pointer(&reply);
    const char *cause = json_string_value(json_object_get(reply, "error"));
    /* A proxy's refusal says nothing about the request. */
    if (cause)
        *status = code;
    explain_refusal(client, code, cause, error);
    return NULL;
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
    g_autoptr(json_t) reply = client_call(client, path->str, NULL, "revisions", &(long){0}, error);
    return json_incref(json_object_get(reply, "revisions"));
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
