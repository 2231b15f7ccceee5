#include "server/api/handlers.h"
#include "server/api/paging.h"
#include "server/bot/webhook.h"

#include <string.h>

static const List pulls = {"pulls", "bot/list", 100, 1000};

static const char *signature_of(const Request *request) {
    static const char scheme[] = "sha256=";
    const char *signature = request_header(request, "X-Hub-Signature-256");
    if (!signature)
        return request_header(request, "X-Gitea-Signature");
    return g_str_has_prefix(signature, scheme) ? signature + strlen(scheme) : NULL;
}

/* The body is not parsed until it is known to come from a forge. */
static json_t *find_signers(const Request *request, GError **error) {
    const char *signature = signature_of(request);
    g_autoptr(json_t) signers =
        signature ? webhook_signers(request->database, signature, request->body, error)
                  : json_array();
    if (!signers || json_array_size(signers))
        return g_steal_pointer(&signers);
    g_set_error(
        error, HTTP_ERROR, MHD_HTTP_UNAUTHORIZED,
        "the signature is %s; give the webhook the secret that `tiperf-server forge set` was given",
        signature ? "wrong" : "missing");
    return NULL;
}

json_t *api_post_github_hook(Request *request, GError **error) {
    g_autoptr(json_t) signers = find_signers(request, error);
    if (!signers)
        return NULL;
    const char *event = request_header(request, "X-GitHub-Event");
    if (!event)
        event = request_header(request, "X-Gitea-Event");
    g_autoptr(json_t) payload = webhook_payload(request->body);
    if (!event || !payload) {
        error_set(error, ERROR_INPUT,
                  "a webhook needs an X-GitHub-Event header, and JSON as its body");
        return NULL;
    }
    const char *outcome = webhook_note(request->database, signers, event, payload, error);
    return outcome ? json_pack("{ss}", "outcome", outcome) : NULL;
}

json_t *api_list_pulls(Request *request, GError **error) {
    gint64 number = 0;
    if (!request_number(request, "number", G_MAXINT32, &number, error))
        return NULL;
    return paging_reply(request, &pulls, VALUES(request->project_id, ID(number)), error);
}
