#include "server/api/paging.h"

json_t *paging_reply(const Request *request, const List *list, Values values, GError **error) {
    gint64 after = 0;
    gint64 limit = list->usual;
    if (!request_number(request, "after", G_MAXINT64, &after, error) ||
        !request_number(request, "limit", list->most, &limit, error))
        return NULL;
    g_autofree const char **all = g_new(const char *, values.count + 2);
    all[0] = ID(after);
    /* One row too many tells whether there is another page. */
    all[1] = NUMBER(limit + 1);
    for (int i = 0; i < values.count; i++)
        all[i + 2] = values.items[i];
    json_t *rows =
        query_rows(request->database, list->query, (Values){all, values.count + 2}, error);
    if (!rows)
        return NULL;
    gint64 next = 0;
    if (json_array_size(rows) > (size_t)limit) {
        json_array_remove(rows, limit);
        const json_t *last = json_array_get(rows, limit - 1);
        next = query_integer(last, "cursor_id");
    }
    return json_pack("{s:o, s:s?}", list->name, rows, "next", ID(next));
}

json_t *paging_item(const Request *request, const List *list, const char *id, GError **error) {
    g_autofree char *query = g_strconcat(list->name, "/find", NULL);
    json_t *row = query_row(request->database, query, VALUES(request->project_id, id), error);
    if (!json_is_null(row))
        return row;
    g_set_error(error, HTTP_ERROR, MHD_HTTP_NOT_FOUND,
                "none of the project's %s has that id; /api/v1/%s lists them", list->name,
                list->name);
    return NULL;
}
