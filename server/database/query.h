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

typedef struct {
    char text[24];
} Digits;

const char *query_digits(Digits *digits, gint64 number);

/* A number as a value, which lasts to the end of the block. An id of 0 is NULL. */
#define NUMBER(number) query_digits(&(Digits){{0}}, number)
#define ID(id) ((id) ? NUMBER(id) : NULL)

/* JSON as a value. The caller frees it. */
char *query_json(const json_t *json);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PGresult, PQclear)

/* The text of sql/queries/NAME.sql. */
const char *query_text(const char *name);

/* The rows as libpq has them, for a query that returns too many to be worth turning into JSON. */
PGresult *query_result(Connection *connection, const char *name, Values values, GError **error);

/* For a query about bytes: `last`, unless NULL, takes the place of the last value. Returns the
 * first column of the first row, or NULL. */
GBytes *query_bytes(Connection *connection, const char *name, Values values, GBytes *last,
                    GError **error);

/* An array with an object for each row. Numbers, booleans and JSON keep their types. */
json_t *query_rows(Connection *connection, const char *name, Values values, GError **error);

/* The first row, or JSON's null if there is none. */
json_t *query_row(Connection *connection, const char *name, Values values, GError **error);

/* The column "id" of the first row, which must exist. 0 is a failure. */
gint64 query_id(Connection *connection, const char *name, Values values, GError **error);

bool query_run(Connection *connection, const char *name, Values values, GError **error);

/* Runs any number of statements that take no values. */
bool query_script(Connection *connection, const char *sql, GError **error);

/* A script that is a COPY leaves the connection to its rows. This reads how it ended. */
bool query_end_copy(Connection *connection, GError **error);

/* A text column, or NULL. */
static inline const char *query_column(const json_t *row, const char *name) {
    return json_text_at(row, name);
}

/* An integer column, or 0. */
static inline gint64 query_integer(const json_t *row, const char *name) {
    return json_integer_at(row, name);
}

static inline bool query_is(const json_t *row, const char *name) {
    return json_is_true(json_object_get(row, name));
}

/* A number, or NAN. */
static inline double query_real(const json_t *row, const char *name) {
    return json_number_at(row, name);
}
