#include "server/store/store.h"

#include "core/run/document.h"
#include "core/run/secrets.h"
#include "core/verdict/judge.h"
#include "server/alerts/paired.h"
#include "server/store/points.h"

static void measured_clear(Measured *measured) {
    g_clear_pointer(&measured->comparisons, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Measured, measured_clear)

static char *tally_text(const GArray *comparisons) {
    if (!comparisons)
        return NULL;
    Tally tally = comparison_tally(comparisons);
    g_autoptr(json_t) json = json_object();
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        json_object_set_new(json, verdict_names[verdict], json_integer(tally.rows[verdict]));
    return query_json(json);
}

/* Leaves `run_id` at 0 for a duplicate. */
static bool add_run(const Scope *scope, Measured *measured, GError **error) {
    const Run *run = measured->run;
    /* PostgreSQL reads fewer forms of ISO 8601 than a document may use. */
    g_autoptr(GDateTime) started = g_date_time_new_from_iso8601(run->started, NULL);
    g_autofree char *document = document_to_text(run);
    g_autofree char *tally = tally_text(measured->comparisons);
    g_autoptr(json_t) row =
        query_row(scope->connection, "runs/create",
                  VALUES(SCOPE(scope), NUMBER(scope->project_id), run->id,
                         purpose_names[run->purpose], NUMBER(run->shard), NUMBER(run->shards),
                         NUMBER(g_date_time_to_unix(started)), tally, document),
                  error);
    measured->run_id = query_integer(row, "id");
    return row != NULL;
}

static bool add_subjects(const Scope *scope, Measured *measured, GError **error) {
    const Run *run = measured->run;
    for (guint i = 0; i < run->subjects->len; i++) {
        const Subject *subject = run->subjects->pdata[i];
        bool is_head = subject == run_head(run);
        bool on_branch =
            run->purpose != PURPOSE_PULL && (is_head || run->purpose != PURPOSE_ANCHOR);
        Spot *spot = &measured->spots[i];
        g_autoptr(json_t) json = record_to_json(&subject_shape, subject);
        g_autofree char *text = query_json(json);
        if ((on_branch && !history_place(scope, subject->revision, is_head && points_come_from(run),
                                         spot, error)) ||
            !query_run(scope->connection, "runs/add-subject",
                       VALUES(NUMBER(measured->run_id), query_flag(is_head), ID(spot->id), text),
                       error))
            return false;
    }
    return (!run->shard || query_run(scope->connection, "runs/join-shard",
                                     VALUES(NUMBER(measured->run_id)), error)) &&
           (!points_come_from(run) ||
            history_follow_force_push(scope, measured->run_id, run_head(run)->revision, error));
}

static json_t *rows_to_json(const Measured *measured) {
    json_t *rows = json_array();
    for (guint i = 0; measured->comparisons && i < measured->comparisons->len; i++)
        json_array_append_new(
            rows, comparison_to_json(&g_array_index(measured->comparisons, Comparison, i)));
    return rows;
}

bool store_add(const Scope *scope, Run *run, gint64 alert_id, gint64 *run_id, GError **error) {
    secrets_remove_from_run(run);
    g_auto(Measured) measured = {run};
    measured.comparisons = run->subjects->len > 1 ? judge_run(run) : NULL;
    if (!history_check(run, error) || !add_run(scope, &measured, error))
        return false;
    *run_id = measured.run_id;
    if (!measured.run_id)
        return true;
    if (!add_subjects(scope, &measured, error))
        return false;
    g_autoptr(json_t) rows = rows_to_json(&measured);
    g_autofree char *verdicts = query_json(rows);
    g_autoptr(json_t) series = points_come_from(run) ? points_add(scope, &measured, error)
                                                     : points_series(scope, rows, false, error);
    if (!series || !query_run(scope->connection, "runs/add-verdicts",
                              VALUES(NUMBER(*run_id), verdicts), error))
        return false;
    return run->purpose == PURPOSE_PULL ||
           ((run->purpose == PURPOSE_ANCHOR ||
             paired_file(scope, &measured, series, alert_id, error)) &&
            scope_ask_for_scan(scope, error));
}

json_t *store_run(Connection *connection, Run *run, GError **error) {
    if (!points_come_from(run)) {
        error_set(error, ERROR_INPUT,
                  "a run whose purpose is %s is posted as the result of its job",
                  purpose_names[run->purpose]);
        return NULL;
    }
    Scope scope = {connection, .machine = run->machine, .configuration = run->configuration};
    gint64 run_id = 0;
    if (!query_script(connection, "BEGIN", error) ||
        !scope_lock(&scope, run->project, run->branch, error) ||
        !store_add(&scope, run, 0, &run_id, error))
        return NULL;
    g_autoptr(json_t) receipt =
        query_row(connection, "runs/receipt", VALUES(NUMBER(scope.project_id), run->id), error);
    if (!receipt || !query_script(connection, run_id ? "COMMIT" : "ROLLBACK", error))
        return NULL;
    json_object_set_new(receipt, "duplicate", json_boolean(!run_id));
    return g_steal_pointer(&receipt);
}
