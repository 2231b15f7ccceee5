#include "server/api/handlers.h"
#include "server/database/query.h"

enum { MOST_BUILDS = 20 };

static const char *const labels[] = {"branch", "machine", "configuration"};

/* The first of the scopes that has each label that the query gives, or NULL. */
static const json_t *choose_scope(const Request *request, const json_t *scopes) {
    for (size_t i = 0; i < json_array_size(scopes); i++) {
        const json_t *scope = json_array_get(scopes, i);
        bool fits = true;
        for (size_t j = 0; j < G_N_ELEMENTS(labels); j++) {
            const char *wanted = request_parameter(request, labels[j]);
            fits = fits && (!wanted || g_str_equal(wanted, query_column(scope, labels[j])));
        }
        if (fits)
            return scope;
    }
    return NULL;
}

json_t *api_get_matrix(Request *request, GError **error) {
    const char *metrics = NULL;
    if (!request_optional_name(request, "metric", &metrics, error))
        return NULL;
    g_autoptr(json_t) scopes =
        query_rows(request->database, "pages/scopes", VALUES(request->project_id), error);
    if (!scopes)
        return NULL;
    const json_t *scope = choose_scope(request, scopes);
    const char *branch = request_parameter(request, "tips") ? NULL : query_column(scope, "branch");
    json_t *cells =
        query_rows(request->database, "pages/matrix",
                   VALUES(request->project_id, branch, query_column(scope, "machine"),
                          query_column(scope, "configuration"),
                          metrics ? metrics : "time,overhead,value", NUMBER(MOST_BUILDS)),
                   error);
    return cells ? json_pack("{sO sO? so}", "scopes", scopes, "scope", scope, "cells", cells)
                 : NULL;
}
