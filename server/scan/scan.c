#include "server/scan/scan.h"

#include "server/alerts/filing.h"
#include "server/scan/findings.h"

enum { LEVEL_POINTS = 3 };

/* The ratio of the latest level to that at the start of the recent values. */
static double recent_change(const Stretch *stretch) {
    size_t all = stretch->logs->len;
    size_t recent = MIN(all, json_array_size(stretch->recent));
    size_t count = MIN(recent / 2, LEVEL_POINTS);
    return count ? exp(stretch_level(stretch, all - count, count) -
                       stretch_level(stretch, all - recent, count))
                 : NAN;
}

static bool scan_series(Ledger *ledger, const json_t *scan, const json_t *series, json_t *digests,
                        GError **error) {
    Connection *connection = ledger->scope->connection;
    const char *abandoned = query_column(scan, "abandoned");
    g_auto(Stretch) stretch = {0};
    Search search = {
        .ledger = ledger,
        .stretch = &stretch,
        .series_id = query_integer(series, "id"),
        .threshold = query_real(series, "threshold"),
        .higher_is_better = query_is(series, "higher_is_better"),
        .exponents = g_str_equal(query_column(series, "metric"), metric_names[METRIC_GROWTH]),
        .has_runner = query_is(scan, "has_runner") && !query_is(series, "imported"),
        .drifting = query_is(series, "drifting"),
    };
    bool stepped = false;
    if (!stretch_read(connection, search.series_id, search.exponents, abandoned, &stretch, error) ||
        !findings_steps(&search, &stepped, error))
        return false;
    json_array_append_new(digests, json_pack("{sO sO so}", "series", json_object_get(series, "id"),
                                             "recent", stretch.recent, "change",
                                             json_real_or_null(recent_change(&stretch))));
    if (stepped || !stretch.anchor)
        return true;
    if (!stretch_begin_at(connection, search.series_id, query_integer(series, "since"), abandoned,
                          &stretch, error))
        return false;
    const json_t *detours = json_object_get(series, "detours");
    for (size_t i = 0; i < json_array_size(detours); i++)
        stretch_drop_between(&stretch, query_integer(json_array_get(detours, i), "after"),
                             query_integer(json_array_get(detours, i), "before"));
    return findings_drift(&search, error);
}

/* The search holds no lock, so what it found counts only if nothing has been posted meanwhile. */
static bool finish(const Ledger *ledger, const json_t *scan, const json_t *digests,
                   GError **error) {
    Connection *connection = ledger->scope->connection;
    if (!query_script(connection, "BEGIN", error) ||
        !query_run(connection, "projects/lock", VALUES(NUMBER(ledger->scope->project_id)), error))
        return false;
    g_autoptr(json_t) current =
        query_row(connection, "scans/finish", VALUES(NUMBER(query_integer(scan, "ticket"))), error);
    g_autofree char *text = query_json(digests);
    return current &&
           (json_is_null(current) ||
            (filing_finish(ledger, error) &&
             query_run(connection, "scans/digests", VALUES(text), error))) &&
           query_script(connection, "COMMIT", error);
}

static bool scan_scope(const Chores *chores, const json_t *scan, GError **error) {
    g_autoptr(Connection) connection = pool_take(chores->pool, error);
    Scope scope = {connection, query_integer(scan, "project_id"), query_integer(scan, "branch_id"),
                   query_column(scan, "machine"), query_column(scan, "configuration")};
    g_autoptr(json_t) series =
        connection ? query_rows(connection, "scans/series", VALUES(SCOPE(&scope)), error) : NULL;
    g_auto(Ledger) ledger = ledger_new(&scope);
    g_autoptr(json_t) digests = json_array();
    for (size_t i = 0; i < json_array_size(series); i++)
        if (!scan_series(&ledger, scan, json_array_get(series, i), digests, error))
            return false;
    return series && finish(&ledger, scan, digests, error);
}

static json_t *list_scans(Pool *pool, GError **error) {
    g_autoptr(Connection) connection = pool_take(pool, error);
    return connection ? query_rows(connection, "scans/list", NO_VALUES, error) : NULL;
}

/* A scope that fails does not keep the others waiting. */
bool scan_chore(const Chores *chores, GError **error) {
    g_autoptr(json_t) scans = list_scans(chores->pool, error);
    bool done = scans != NULL;
    for (size_t i = 0; i < json_array_size(scans) && !chores_are_stopping(); i++)
        done = scan_scope(chores, json_array_get(scans, i), done ? error : NULL) && done;
    return done;
}
