#include "server/api/paging.h"

#include "server/database/rows.h"

/* Sets `count` to the rows that belong on the page, and `next` to its cursor or to 0. */
static PGresult *read_page(const Request *request, const List *list, Values values, int *count,
                           gint64 *next, GError **error) {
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
    PGresult *rows =
        query_result(request->database, list->query, (Values){all, values.count + 2}, error);
    *count = MIN(PQntuples(rows), (int)limit);
    *next =
        PQntuples(rows) > limit
            ? g_ascii_strtoll(PQgetvalue(rows, *count - 1, PQfnumber(rows, "cursor_id")), NULL, 10)
            : 0;
    return rows;
}

json_t *paging_reply(const Request *request, const List *list, Values values, GError **error) {
    int count;
    gint64 next;
    g_autoptr(PGresult) rows = read_page(request, list, values, &count, &next, error);
    return rows ? json_pack("{s:o, s:s?}", list->name, rows_to_json(rows, count), "next", ID(next))
                : NULL;
}

json_t *paging_text(const Request *request, const List *list, Values values, json_t *rest,
                    GError **error) {
    int count;
    gint64 next;
    g_autoptr(PGresult) rows = read_page(request, list, values, &count, &next, error);
    if (!rows)
        return NULL;
    json_object_set_new(rest, "next", json_text_or_null(ID(next)));
    g_autofree char *tail = query_json(rest);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "{\"%s\":", list->name);
    rows_append(text, rows, count);
    g_string_append(g_string_append_c(text, ','), tail + 1);
    return json_stringn_nocheck(text->str, text->len);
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
