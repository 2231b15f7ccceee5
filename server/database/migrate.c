#include "server/database/migrate.h"

#include "server/database/query.h"
#include "server/embedded.h"

static const Embedded *find_migration(int version) {
    for (const Embedded *file = embedded_files; file->path; file++)
        if (g_str_has_prefix(file->path, "sql/migrations/") && --version == 0)
            return file;
    return NULL;
}

int migrate_latest(void) {
    int version = 0;
    while (find_migration(version + 1))
        version++;
    return version;
}

bool migrate_between(Connection *connection, int from, int to, GError **error) {
    for (int version = from + 1; version <= to; version++) {
        const Embedded *file = find_migration(version);
        if (!query_script(connection, file->text, error)) {
            g_prefix_error(error, "cannot apply %s: ", file->path);
            return false;
        }
    }
    return true;
}

bool migrate_database(Pool *pool, GError **error) {
    g_autoptr(Connection) connection = pool_take(pool, error);
    if (!connection || !query_script(connection, "BEGIN", error) ||
        !query_script(connection, query_text("schema/lock"), error))
        return false;
    g_autoptr(json_t) row = query_row(connection, "schema/version", NO_VALUES, error);
    int found = (int)query_integer(row, "version");
    int latest = migrate_latest();
    if (found > latest)
        return error_set(
            error, ERROR_INPUT,
            "a newer tiperf wrote this data: it has schema version %d, and this one knows only %d; "
            "upgrade tiperf-server, or restore a backup of this version into an empty folder or "
            "database",
            found, latest);
    return row && migrate_between(connection, found, latest, error) &&
           query_run(connection, "schema/record", VALUES(NUMBER(found), NUMBER(latest)), error) &&
           query_script(connection, "COMMIT", error);
}
