#include "server/alerts/filing.h"

#include "server/alerts/alert.h"

/* Notes the changes that the query puts in alerts, and those alerts. Returns how many changes, or
 * -1. */
static gssize place(const Scope *scope, const char *query, GHashTable *alerts,
                    GHashTable *newcomers, GError **error) {
    g_autoptr(json_t) rows =
        query_rows(scope->connection, query, VALUES(NUMBER(scope->branch_id)), error);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        g_hash_table_add(newcomers, ID_KEY(query_integer(json_array_get(rows, i), "id")));
        g_hash_table_add(alerts, ID_KEY(query_integer(json_array_get(rows, i), "alert_id")));
    }
    return rows ? (gssize)json_array_size(rows) : -1;
}

static bool place_all(const Scope *scope, GHashTable *alerts, GHashTable *newcomers,
                      GError **error) {
    if (place(scope, "changes/follow-workload", alerts, newcomers, error) < 0)
        return false;
    gssize gathered;
    do
        gathered = place(scope, "changes/gather", alerts, newcomers, error);
    while (gathered > 0);
    return gathered == 0;
}

static int compare_ids(const void *one, const void *other) {
    return (KEY_ID(one) > KEY_ID(other)) - (KEY_ID(one) < KEY_ID(other));
}

/* Empties `alerts`. */
static bool settle_all(const Ledger *ledger, GHashTable *alerts, GHashTable *newcomers,
                       GError **error) {
    g_autoptr(GList) ids = g_list_sort(g_hash_table_get_keys(alerts), compare_ids);
    g_hash_table_remove_all(alerts);
    for (const GList *id = ids; id; id = id->next)
        if (!alert_settle(ledger, KEY_ID(id->data), newcomers, error))
            return false;
    return true;
}

static bool add_abandoned(const Scope *scope, GHashTable *alerts, GError **error) {
    g_autoptr(json_t) rows =
        query_rows(scope->connection, "alerts/abandoned", VALUES(NUMBER(scope->branch_id)), error);
    for (size_t i = 0; i < json_array_size(rows); i++)
        g_hash_table_add(alerts, ID_KEY(query_integer(json_array_get(rows, i), "id")));
    return rows != NULL;
}

bool filing_finish(const Ledger *ledger, GError **error) {
    const Scope *scope = ledger->scope;
    g_autoptr(GHashTable) alerts = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) newcomers = g_hash_table_new(NULL, NULL);
    if (ledger->bisected_id)
        g_hash_table_add(alerts, ID_KEY(ledger->bisected_id));
    if (!ledger_save(ledger, alerts, error) || !add_abandoned(scope, alerts, error))
        return false;
    /* Settling can set changes loose, but never back into an alert that they have been in. */
    do {
        if (!settle_all(ledger, alerts, newcomers, error) ||
            !place_all(scope, alerts, newcomers, error))
            return false;
    } while (g_hash_table_size(alerts));
    return filing_plan_jobs(scope->connection, scope->branch_id, error);
}

bool filing_plan_jobs(Connection *connection, gint64 branch_id, GError **error) {
    return query_run(connection, "jobs/cancel-needless", VALUES(NUMBER(branch_id)), error) &&
           query_run(connection, "jobs/plan", VALUES(NUMBER(branch_id)), error);
}
