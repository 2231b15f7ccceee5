#include "server/api/handlers.h"
#include "server/database/query.h"

json_t *api_get_overview(Request *request, GError **error) {
    Values project = VALUES(request->project_id);
    g_autoptr(json_t) overview = query_row(request->database, "pages/overview", project, error);
    json_t *series =
        overview ? query_rows(request->database, "pages/digests", project, error) : NULL;
    if (!series)
        return NULL;
    json_object_set_new(overview, "series", series);
    return g_steal_pointer(&overview);
}

json_t *api_list_crashes(Request *request, GError **error) {
    json_t *crashes =
        query_rows(request->database, "pages/crashes", VALUES(request->project_id), error);
    return crashes ? json_pack("{so}", "crashes", crashes) : NULL;
}
