#include "server/database/query.h"

#include "server/embedded.h"

/* From pg_type, whose header only PostgreSQL's server package installs. They never change. */
enum { BOOL = 16, INT8 = 20, INT4 = 23, JSON = 114, FLOAT8 = 701 };

const char *query_digits(Digits *digits, gint64 number) {
    g_snprintf(digits->text, sizeof digits->text, "%" G_GINT64_FORMAT, number);
    return digits->text;
}

char *query_json(const json_t *json) {
    return json && !json_is_null(json)
               ? json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY | JSON_MEASURED)
               : NULL;
}

const char *query_text(const char *name) {
    g_autofree char *path = g_strdup_printf("sql/queries/%s.sql", name);
    return embedded_text(path);
}

static bool check_result(const Connection *connection, const PGresult *result, GError **error) {
    ExecStatusType status = PQresultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK || status == PGRES_COPY_IN || status == PGRES_COPY_OUT)
        return true;
    g_autofree char *cause = g_strdup(PQerrorMessage(connection->postgres));
    return error_set(error, ERROR_FAILED, "PostgreSQL: %s", g_strchomp(cause));
}

static json_t *cell_to_json(const PGresult *result, int row, int column) {
    if (PQgetisnull(result, row, column))
        return json_null();
    const char *text = PQgetvalue(result, row, column);
    switch (PQftype(result, column)) {
    case BOOL:
        return json_boolean(*text == 't');
    case INT4:
    case INT8:
        return json_integer(g_ascii_strtoll(text, NULL, 10));
    case FLOAT8:
        return json_real_or_null(g_ascii_strtod(text, NULL));
    case JSON:
        return json_loads(text, JSON_DECODE_ANY, NULL);
    default:
        return json_string(text);
    }
}

static bool prepare(Connection *connection, const char *name, GError **error) {
    if (g_hash_table_contains(connection->prepared, name))
        return true;
    g_autoptr(PGresult) result = PQprepare(connection->postgres, name, query_text(name), 0, NULL);
    return check_result(connection, result, error) &&
           g_hash_table_add(connection->prepared, g_strdup(name));
}

PGresult *query_result(Connection *connection, const char *name, Values values, GError **error) {
    if (prepare(connection, name, error)) {
        g_autoptr(PGresult) result =
            PQexecPrepared(connection->postgres, name, values.count, values.items, NULL, NULL, 0);
        if (check_result(connection, result, error))
            return g_steal_pointer(&result);
    }
    g_prefix_error(error, "query %s: ", name);
    return NULL;
}

json_t *query_rows(Connection *connection, const char *name, Values values, GError **error) {
    g_autoptr(PGresult) result = query_result(connection, name, values, error);
    if (!result)
        return NULL;
    json_t *rows = json_array();
    for (int row = 0; row < PQntuples(result); row++) {
        json_t *object = json_object();
        for (int column = 0; column < PQnfields(result); column++)
            json_object_set_new(object, PQfname(result, column), cell_to_json(result, row, column));
        json_array_append_new(rows, object);
    }
    return rows;
}

json_t *query_row(Connection *connection, const char *name, Values values, GError **error) {
    g_autoptr(json_t) rows = query_rows(connection, name, values, error);
    if (!rows)
        return NULL;
    return json_array_size(rows) ? json_incref(json_array_get(rows, 0)) : json_null();
}

gint64 query_id(Connection *connection, const char *name, Values values, GError **error) {
    g_autoptr(json_t) row = query_row(connection, name, values, error);
    return query_integer(row, "id");
}

bool query_run(Connection *connection, const char *name, Values values, GError **error) {
    g_autoptr(PGresult) result = query_result(connection, name, values, error);
    return result != NULL;
}

bool query_script(Connection *connection, const char *sql, GError **error) {
    g_autoptr(PGresult) result = PQexec(connection->postgres, sql);
    return check_result(connection, result, error);
}

bool query_end_copy(Connection *connection, GError **error) {
    g_autoptr(PGresult) result = PQgetResult(connection->postgres);
    PQclear(PQgetResult(connection->postgres));
    return check_result(connection, result, error);
}
