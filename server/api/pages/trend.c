#include "server/api/handlers.h"
#include "server/api/paging.h"

static const List series = {"series"};

static bool check_series(const Request *request, GError **error) {
    g_autoptr(json_t) found = paging_item(request, &series, request_numeric_id(request), error);
    return found != NULL;
}

json_t *api_get_context(Request *request, GError **error) {
    return check_series(request, error)
               ? query_row(request->database, "pages/context", VALUES(request->id), error)
               : NULL;
}

json_t *api_get_history(Request *request, GError **error) {
    const char *others = request_parameter(request, "with");
    if (others && !g_regex_match_simple("^\\d{1,18}(,\\d{1,18}){0,6}\\z", others, G_REGEX_RAW, 0)) {
        error_set(error, ERROR_INPUT, "with must list 1 to 7 ids of series, joined by commas");
        return NULL;
    }
    g_autofree char *ids = g_strjoin(",", request->id, others, NULL);
    json_t *history = check_series(request, error)
                          ? query_rows(request->database, "pages/history",
                                       VALUES(request->project_id, ids), error)
                          : NULL;
    return history ? json_pack("{so}", "history", history) : NULL;
}
