#include "server/database/migrate.h"
#include "server/database/query.h"
#include "server/transfer/transfer.h"

#include <string.h>

enum { PIECE_BYTES = 1 << 16 };

typedef struct {
    Connection *connection;
    FILE *in;
    char piece[PIECE_BYTES]; /* a line, or part of a long one */
} Reader;

static bool read_piece(Reader *reader, GError **error) {
    return fgets(reader->piece, sizeof reader->piece, reader->in) ||
           error_set(error, ERROR_INPUT,
                     "the export is cut short; write it again with `tiperf-server project export`");
}

static bool read_version(Reader *reader, int *version, GError **error) {
    guint64 number = 0;
    if (!read_piece(reader, NULL) || !g_str_has_prefix(reader->piece, TRANSFER_HEADING) ||
        !g_ascii_string_to_unsigned(g_strchomp(reader->piece) + strlen(TRANSFER_HEADING), 10, 1,
                                    G_MAXINT, &number, NULL))
        return error_set(error, ERROR_INPUT,
                         "standard input is not what `tiperf-server project export` writes; unpack "
                         "it if it is compressed");
    *version = (int)number;
    return *version <= migrate_latest() ||
           error_set(error, ERROR_INPUT,
                     "the export has schema version %d and this tiperf-server knows only %d; "
                     "upgrade tiperf-server",
                     *version, migrate_latest());
}

static bool copy_rows(Reader *reader, GError **error) {
    const char *piece = reader->piece;
    for (bool line_start = true; read_piece(reader, error);
         line_start = g_str_has_suffix(piece, "\n")) {
        if (line_start && g_str_has_prefix(piece, TRANSFER_END_OF_ROWS))
            return true;
        PQputCopyData(reader->connection->postgres, piece, (int)strlen(piece));
    }
    return false;
}

static bool load_table(Reader *reader, GError **error) {
    Connection *connection = reader->connection;
    g_autofree char *name =
        g_utf8_make_valid(reader->piece, MIN((gssize)strlen(reader->piece), 60));
    g_autoptr(json_t) table = query_row(connection, "transfer/load", VALUES(name), error);
    if (json_is_null(table))
        return error_set(error, ERROR_INPUT, "the export is damaged: \"%s\" is not a table", name);
    if (!table || !query_script(connection, query_column(table, "statement"), error))
        return false;
    bool whole = copy_rows(reader, error);
    PQputCopyEnd(connection->postgres, whole ? NULL : "cut short");
    if (query_end_copy(connection, whole ? error : NULL))
        return true;
    if (whole) {
        (*error)->code = ERROR_INPUT;
        g_prefix_error(error, "the export is damaged: ");
    }
    return false;
}

static bool load_tables(Reader *reader, GError **error) {
    while (read_piece(reader, error)) {
        if (g_str_equal(g_strchomp(reader->piece), TRANSFER_END))
            return true;
        if (!load_table(reader, error))
            return false;
    }
    return false;
}

static bool merge(Connection *connection, GError **error) {
    g_autoptr(json_t) tables = query_rows(connection, "transfer/tables", VALUES("0"), error);
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(tables); i++)
        g_string_append_printf(names, "%s%s", i ? "," : "",
                               query_column(json_array_get(tables, i), "name"));
    g_autoptr(json_t) staged =
        tables ? query_row(connection, "transfer/order", VALUES(names->str), error) : NULL;
    if (staged && query_integer(staged, "projects") != 1)
        return error_set(error, ERROR_INPUT, "the export is damaged: it must hold one project");
    return staged && query_script(connection, query_text("transfer/merge"), error);
}

/* The rows first go into tables of their own, which have the export's schema. */
bool transfer_import(Connection *connection, const char *project, FILE *in, GError **error) {
    Reader reader = {connection, in};
    int version = 0;
    g_autoptr(json_t) found = query_row(connection, "projects/find", VALUES(project), error);
    if (json_is_object(found))
        return error_set(error, ERROR_INPUT,
                         "there is a project %s already; import under another name", project);
    return found && read_version(&reader, &version, error) &&
           query_script(connection, "BEGIN", error) &&
           query_run(connection, "transfer/make-schema", NO_VALUES, error) &&
           query_run(connection, "transfer/stage", VALUES(project), error) &&
           migrate_between(connection, 0, version, error) && load_tables(&reader, error) &&
           migrate_between(connection, version, migrate_latest(), error) &&
           merge(connection, error) && query_script(connection, "COMMIT", error);
}
