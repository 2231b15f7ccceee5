#include "server/backup/backup.h"

#include "server/backup/tool.h"
#include "server/database/migrate.h"
#include "server/database/query.h"

#include <glib-unix.h>
#include <signal.h>
#include <stdio.h>

bool backup_write(Connection *connection, const char *address, int archive, GError **error) {
    g_autoptr(json_t) row = query_row(connection, "schema/exists", NO_VALUES, error);
    if (!row)
        return false;
    if (!query_is(row, "exists"))
        return error_set(error, ERROR_INPUT,
                         "this database is not tiperf's; give the server's --data or --database");
    /* The table of replies is a cache. */
    const char *const command[] = {"pg_dump", "--format=custom", "--exclude-table-data=replies",
                                   NULL};
    Tool dump;
    return tool_start(&dump, connection, address, command, -1, archive, error) &&
           tool_finish(&dump, ERROR_FAILED, error);
}

static bool unpack(const Connection *connection, int archive, int script, GError **error) {
    const char *const command[] = {"pg_restore", "--no-owner", "--no-privileges", "--file=-", NULL};
    Tool tool;
    if (!tool_start(&tool, connection, NULL, command, archive, script, error))
        return false;
    bool whole = tool_finish(&tool, ERROR_INPUT, error);
    if (!whole)
        g_prefix_error(error, "this is not a whole file from `tiperf-server backup`: ");
    return whole;
}

/* pg_restore cannot share a transaction with the checks, so psql runs its script between them. A
 * script that is cut short gets no COMMIT. */
bool backup_restore(Connection *connection, const char *address, int archive, GError **error) {
    g_autofree char *latest = g_strdup_printf("--set=latest=%d", migrate_latest());
    const char *const command[] = {
        "psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=on", "--set=VERBOSITY=terse",
        latest, NULL};
    int ends[2];
    if (!g_unix_open_pipe(ends, FD_CLOEXEC, error))
        return false;
    signal(SIGPIPE, SIG_IGN);
    Tool psql;
    bool started = tool_start(&psql, connection, address, command, ends[0], -1, error);
    close(ends[0]);
    if (!started) {
        close(ends[1]);
        return false;
    }
    dprintf(ends[1], "BEGIN;\n%s\n%s%s", query_text("schema/session"), query_text("schema/lock"),
            query_text("schema/before-restore"));
    g_autoptr(GError) unreadable = NULL;
    if (unpack(connection, archive, ends[1], &unreadable))
        dprintf(ends[1], "%sCOMMIT;\n", query_text("schema/after-restore"));
    close(ends[1]);
    /* Each fails when the other does. pg_restore, if it is the second, dies of SIGPIPE. */
    bool archive_is_bad = g_error_matches(unreadable, TIPERF_ERROR, ERROR_INPUT);
    bool ran = tool_finish(&psql, ERROR_INPUT, archive_is_bad ? NULL : error);
    if (!unreadable || (!ran && !archive_is_bad))
        return ran;
    g_propagate_error(error, g_steal_pointer(&unreadable));
    return false;
}
