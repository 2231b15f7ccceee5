#include "core/run/document.h"
#include "server/api/handlers.h"
#include "server/http/guard.h"
#include "server/store/store.h"

json_t *api_post_run(Request *request, GError **error) {
    g_autoptr(Run) run = document_parse(request->body->str, request->body->len, error);
    if (!run || !guard_check(request, run->project, error))
        return NULL;
    json_t *receipt = store_run(request->database, run, error);
    if (json_is_false(json_object_get(receipt, "duplicate")))
        request->status = MHD_HTTP_CREATED;
    return receipt;
}
