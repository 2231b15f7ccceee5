#include "server/store/import.h"

#include "core/history/table_batch.h"
#include "server/api/handlers.h"
#include "server/http/body.h"

json_t *api_post_points(Request *request, GError **error) {
    g_autoptr(json_t) body = body_parse(request, error);
    g_autoptr(HistoryTable) table = body ? batch_read(body, error) : NULL;
    Import import = {{request->database},
                     table,
                     json_is_true(json_object_get(body, "replace")),
                     json_is_true(json_object_get(body, "more"))};
    const char *branch;
    if (!table || !body_name(body, "branch", &branch, error) ||
        !body_name(body, "machine", &import.scope.machine, error) ||
        !body_name(body, "configuration", &import.scope.configuration, error))
        return NULL;
    return import_store(&import, request->project, branch, error);
}
