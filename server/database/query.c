#include "server/database/query.h"

#include "server/database/rows.h"
#include "server/embedded.h"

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
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK || status == PGRES_COPY_IN ||
        status == PGRES_COPY_OUT)
        return true;
    g_autofree char *cause = g_strdup(PQerrorMessage(connection->postgres));
    return error_set(error, ERROR_FAILED, "PostgreSQL: %s", g_strchomp(cause));
}

static bool prepare(Connection *connection, const char *name, GError **error) {
    if (g_hash_table_contains(connection->prepared, name))
        return true;
    g_autoptr(PGresult) result = PQprepare(connection->postgres, name, query_text(name), 0, NULL);
    return check_result(connection, result, error) &&
           g_hash_table_add(connection->prepared, g_strdup(name));
}

/* `lengths` and `formats` are libpq's, and NULL if all is text. */
static PGresult *execute(Connection *connection, const char *name, Values values,
                         const int *lengths, const int *formats, GError **error) {
    if (prepare(connection, name, error)) {
        g_autoptr(PGresult) result =
            PQexecPrepared(connection->postgres, name, values.count, values.items, lengths, formats,
                           formats != NULL);
        if (check_result(connection, result, error))
            return g_steal_pointer(&result);
    }
    g_prefix_error(error, "query %s: ", name);
    return NULL;
}

PGresult *query_result(Connection *connection, const char *name, Values values, GError **error) {
    return execute(connection, name, values, NULL, NULL, error);
}

GBytes *query_bytes(Connection *connection, const char *name, Values values, GBytes *last,
                    GError **error) {
    g_autofree const char **items = g_memdup2(values.items, values.count * sizeof *items);
    g_autofree int *lengths = g_new0(int, values.count);
    g_autofree int *formats = g_new0(int, values.count);
    if (last) {
        items[values.count - 1] = g_bytes_get_data(last, NULL);
        lengths[values.count - 1] = (int)g_bytes_get_size(last);
        formats[values.count - 1] = 1;
    }
    g_autoptr(PGresult) result =
        execute(connection, name, (Values){items, values.count}, lengths, formats, error);
    return PQntuples(result) ? g_bytes_new(PQgetvalue(result, 0, 0), PQgetlength(result, 0, 0))
                             : NULL;
}

json_t *query_rows(Connection *connection, const char *name, Values values, GError **error) {
    g_autoptr(PGresult) result = query_result(connection, name, values, error);
    return result ? rows_to_json(result, PQntuples(result)) : NULL;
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
