#include "server/api/paging.h"

static char *number_to_text(gint64 number) {
    return g_strdup_printf("%" G_GINT64_FORMAT, number);
}

json_t *paging_reply(const Request *request, const List *list, Values values, GError **error) {
    gint64 after = 0;
    gint64 limit = list->usual;
    if (!request_number(request, "after", G_MAXINT64, &after, error) ||
        !request_number(request, "limit", list->most, &limit, error))
        return NULL;
    g_autofree char *cursor = after ? number_to_text(after) : NULL;
    /* One row too many tells whether there is another page. */
    g_autofree char *wanted = number_to_text(limit + 1);
    g_autofree const char **all = g_new(const char *, values.count + 2);
    all[0] = cursor;
    all[1] = wanted;
    for (int i = 0; i < values.count; i++)
        all[i + 2] = values.items[i];
    json_t *rows =
        query_rows(request->database, list->query, (Values){all, values.count + 2}, error);
    if (!rows)
        return NULL;
    g_autofree char *next = NULL;
    if (json_array_size(rows) > (size_t)limit) {
        json_array_remove(rows, limit);
        const json_t *last = json_array_get(rows, limit - 1);
        next = number_to_text(json_integer_value(json_object_get(last, "cursor_id")));
    }
    return json_pack("{s:o, s:s?}", list->name, rows, "next", next);
}
