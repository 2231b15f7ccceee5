#include "server/database/migrate.h"

#include "server/database/query.h"
#include "server/embedded.h"

static bool apply(Connection *connection, const Embedded *file, int version, GError **error) {
    if (query_script(connection, file->text, error))
        return query_run(connection, "schema/record", VALUES(NUMBER(version)), error);
    g_prefix_error(error, "cannot apply %s: ", file->path);
    return false;
}

bool migrate_database(Pool *pool, GError **error) {
    g_autoptr(Connection) connection = pool_take(pool, error);
    if (!connection || !query_script(connection, "BEGIN", error) ||
        !query_script(connection, query_text("schema/lock"), error))
        return false;
    g_autoptr(json_t) row = query_row(connection, "schema/version", NO_VALUES, error);
    if (!row)
        return false;
    int found = (int)query_integer(row, "version");
    int version = 0;
    for (const Embedded *file = embedded_files; file->path; file++) {
        if (!g_str_has_prefix(file->path, "sql/migrations/"))
            continue;
        version++;
        if (version > found && !apply(connection, file, version, error))
            return false;
    }
    if (found > version)
        return error_set(error, ERROR_INPUT,
                         "the database has schema version %d and this tiperf-server knows only %d; "
                         "upgrade tiperf-server",
                         found, version);
    return query_script(connection, "COMMIT", error);
}
