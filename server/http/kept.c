#include "server/http/kept.h"

#include "server/database/query.h"
#include "server/http/gzip.h"

/* A query with more than the project in it is not kept, so no reader can fill the table. Another
 * build of the server may word its replies differently. */
static char *name_request(const Request *request) {
    if (!request->route->kept || *request->id == '0' ||
        MHD_get_connection_values(request->http, MHD_GET_ARGUMENT_KIND, NULL, NULL) != 1)
        return NULL;
    return g_strjoin(" ", request->route->path, request->id, query_flag(request->signed_in), NULL);
}

static char *name_version(const Request *request) {
    return g_strconcat(request->project_version, " " TIPERF_VERSION, NULL);
}

GBytes *kept_find(const Request *request) {
    g_autofree char *name =
        !*request->id || request_numeric_id(request) ? name_request(request) : NULL;
    g_autofree char *version = name_version(request);
    return name ? query_bytes(request->database, "replies/find",
                              VALUES(request->project_id, name, version), NULL, NULL)
                : NULL;
}

/* A database that is full or read-only still answers, so a failure to keep is no error. */
GBytes *kept_add(const Request *request, const char *text) {
    g_autofree char *name = name_request(request);
    if (!name)
        return NULL;
    g_autofree char *version = name_version(request);
    GBytes *packed = gzip_pack(text, false);
    G_GNUC_UNUSED g_autoptr(GBytes) nothing =
        query_bytes(request->database, "replies/keep",
                    VALUES(request->project_id, name, version, NULL), packed, NULL);
    return packed;
}
