#include "server/chores/thin.h"

#include "server/database/query.h"

/* A document can be megabytes, and each batch is one transaction. */
enum { BATCH = 20 };

bool thin_chore(const Chores *chores, GError **error) {
    static gint64 due;
    if (g_get_monotonic_time() < due)
        return true;
    due = g_get_monotonic_time() + 10 * G_TIME_SPAN_MINUTE;
    g_autoptr(Connection) connection = pool_take(chores->pool, error);
    for (size_t dropped = BATCH; connection && dropped == BATCH && !chores_are_stopping();) {
        g_autoptr(json_t) runs = query_rows(connection, "runs/thin", VALUES(NUMBER(BATCH)), error);
        if (!runs)
            return false;
        dropped = json_array_size(runs);
    }
    return connection != NULL;
}
