/* Runs the named queries of sql/queries. Values go in as parameters, and rows come out as JSON. */
#pragma once

#include "core/json.h"
#include "server/database/pool.h"

/* A query's parameters, as text. NULL is SQL's NULL. */
typedef struct {
    const char *const *items;
    int count;
} Values;

#define VALUES(...)                                                                                \
    ((Values){(const char *[]){__VA_ARGS__}, G_N_ELEMENTS(((const char *[]){__VA_ARGS__}))})
#define NO_VALUES ((Values){NULL, 0})

static inline const char *query_flag(bool flag) {
    return flag ? "true" : "false";
}

/* The text of sql/queries/NAME.sql. */
const char *query_text(const char *name);

/* An array with an object for each row. Numbers, booleans and JSON keep their types. */
json_t *query_rows(Connection *connection, const char *name, Values values, GError **error);

/* The first row, or JSON's null if there is none. */
json_t *query_row(Connection *connection, const char *name, Values values, GError **error);

/* The text column "id" of the first row, which must exist. */
char *query_id(Connection *connection, const char *name, Values values, GError **error);

bool query_run(Connection *connection, const char *name, Values values, GError **error);

/* Runs any number of statements that take no values. */
bool query_script(Connection *connection, const char *sql, GError **error);

/* A text column, or NULL. */
static inline const char *query_column(const json_t *row, const char *name) {
    return json_string_value(json_object_get(row, name));
}
