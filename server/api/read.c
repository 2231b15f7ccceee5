#include "server/api/handlers.h"
#include "server/api/paging.h"
#include "server/http/guard.h"

static const List projects = {"projects", "projects/list", 100, 1000};
static const List runs = {"runs", "runs/list", 100, 1000};
static const List series = {"series", "series/list", 1000, 2000};
static const List points = {"points", "series/points", 2000, 2000};
static const List revisions = {"revisions", "revisions/list", 100, 1000};

json_t *api_get_health(Request *request, GError **error) {
    if (!query_run(request->database, "schema/version", NO_VALUES, error))
        return NULL;
    return json_pack("{s:s, s:s}", "status", "ok", "version", TIPERF_VERSION);
}

json_t *api_list_projects(Request *request, GError **error) {
    return paging_reply(request, &projects,
                        VALUES(query_flag(request->signed_in), request->grant.project), error);
}

json_t *api_list_runs(Request *request, GError **error) {
    return paging_reply(request, &runs, VALUES(request->project_id), error);
}

json_t *api_list_series(Request *request, GError **error) {
    return paging_reply(request, &series, VALUES(request->project_id), error);
}

json_t *api_get_status(Request *request, GError **error) {
    return query_row(request->database, "projects/status", VALUES(request->project_id), error);
}

json_t *api_list_revisions(Request *request, GError **error) {
    const char *branch = request_name(request, "branch", error);
    const char *machine = branch ? request_name(request, "machine", error) : NULL;
    const char *configuration = machine ? request_name(request, "configuration", error) : NULL;
    gint64 shard = 0, shards = 0;
    if (!configuration || !request_number(request, "shards", G_MAXINT, &shards, error) ||
        !request_number(request, "shard", shards, &shard, error))
        return NULL;
    return paging_reply(
        request, &revisions,
        VALUES(request->project_id, branch, machine, configuration, NUMBER(shard), NUMBER(shards)),
        error);
}

json_t *api_get_run(Request *request, GError **error) {
    return paging_item(request, &runs, g_uuid_string_is_valid(request->id) ? request->id : NULL,
                       error);
}

json_t *api_get_series(Request *request, GError **error) {
    g_autoptr(json_t) found = paging_item(request, &series, request_numeric_id(request), error);
    if (!found)
        return NULL;
    guard_redact(request, found);
    g_autoptr(json_t) rest = json_pack("{sO}", "series", found);
    return paging_text(request, &points, VALUES(request->id), rest, error);
}
