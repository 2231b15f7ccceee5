#include "server/database/migrate.h"
#include "server/database/query.h"
#include "server/transfer/transfer.h"

#include <errno.h>

static bool write_table(Connection *connection, const json_t *table, FILE *out, GError **error) {
    if (!query_script(connection, query_column(table, "statement"), error))
        return false;
    fprintf(out, "%s\n", query_column(table, "name"));
    char *row;
    for (int length; (length = PQgetCopyData(connection->postgres, &row, false)) > 0;
         PQfreemem(row))
        fwrite(row, 1, length, out);
    fputs(TRANSFER_END_OF_ROWS "\n", out);
    return query_end_copy(connection, error);
}

bool transfer_export(Connection *connection, const char *project, FILE *out, GError **error) {
    g_autoptr(json_t) found =
        query_script(connection, "BEGIN ISOLATION LEVEL REPEATABLE READ", error)
            ? query_row(connection, "projects/find", VALUES(project), error)
            : NULL;
    if (json_is_null(found))
        return error_set(error, ERROR_INPUT, "there is no project %s", project);
    g_autoptr(json_t) tables =
        found ? query_rows(connection, "transfer/tables", VALUES(query_column(found, "id")), error)
              : NULL;
    if (!tables)
        return false;
    fprintf(out, TRANSFER_HEADING "%d\n", migrate_latest());
    for (size_t i = 0; i < json_array_size(tables); i++)
        if (!write_table(connection, json_array_get(tables, i), out, error))
            return false;
    fputs(TRANSFER_END "\n", out);
    return (fflush(out) == 0 && !ferror(out)) ||
           error_set(error, ERROR_FAILED, "cannot write the export: %s", g_strerror(errno));
}
