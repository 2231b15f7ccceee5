#include "server/api/handlers.h"
#include "server/api/paging.h"

static const List projects = {"projects", "projects/list", 100, 1000};
static const List runs = {"runs", "runs/list", 100, 1000};
static const List series = {"series", "series/list", 1000, 2000};
static const List points = {"points", "series/points", 2000, 2000};
static const List alerts = {"alerts", "alerts/list", 100, 1000};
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

json_t *api_list_alerts(Request *request, GError **error) {
    return paging_reply(request, &alerts, VALUES(request->project_id), error);
}

json_t *api_list_revisions(Request *request, GError **error) {
    const char *branch = request_name(request, "branch", error);
    const char *machine = branch ? request_name(request, "machine", error) : NULL;
    const char *configuration = machine ? request_name(request, "configuration", error) : NULL;
    if (!configuration)
        return NULL;
    return paging_reply(request, &revisions,
                        VALUES(request->project_id, branch, machine, configuration), error);
}

/* The item of the project that the path names. An id of the wrong form names none. */
static json_t *find_item(const Request *request, const List *list, bool well_formed,
                         GError **error) {
    g_autofree char *query = g_strconcat(list->name, "/find", NULL);
    const char *id = well_formed ? request->id : NULL;
    json_t *row = query_row(request->database, query, VALUES(request->project_id, id), error);
    if (!json_is_null(row))
        return row;
    g_set_error(error, HTTP_ERROR, MHD_HTTP_NOT_FOUND,
                "none of the project's %s has that id; /api/v1/%s lists them", list->name,
                list->name);
    return NULL;
}

json_t *api_get_run(Request *request, GError **error) {
    return find_item(request, &runs, g_uuid_string_is_valid(request->id), error);
}

json_t *api_get_series(Request *request, GError **error) {
    bool is_number = g_ascii_string_to_unsigned(request->id, 10, 1, G_MAXINT64, NULL, NULL);
    g_autoptr(json_t) found = find_item(request, &series, is_number, error);
    json_t *reply = found ? paging_reply(request, &points, VALUES(request->id), error) : NULL;
    if (reply)
        json_object_set(reply, "series", found);
    return reply;
}
