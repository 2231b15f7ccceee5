/* Lists, one page at a time.
 *
 * A list's query takes the cursor (or NULL) as $1 and a limit as $2, and gives each row's cursor in
 * the column cursor_id. A cursor names a row, so rows that arrive between pages shift nothing. */
#pragma once

#include "server/database/query.h"
#include "server/http/request.h"

typedef struct {
    const char *name; /* the key that holds the items */
    const char *query;
    int usual; /* items in a page, unless ?limit= says otherwise */
    int most;
} List;

/* {NAME: [...], "next": CURSOR or null}. `values` are the query's parameters from $3 on. */
json_t *paging_reply(const Request *request, const List *list, Values values, GError **error);

/* The same with the fields of `rest`, as a string of JSON. It is several times quicker, and only
 * for rows that hold nothing to hide from a visitor. */
json_t *paging_text(const Request *request, const List *list, Values values, json_t *rest,
                    GError **error);

/* The row of NAME/find.sql for the project's item with that id. NULL names none. */
json_t *paging_item(const Request *request, const List *list, const char *id, GError **error);
