#include "server/jobs/result.h"

#include "core/run/secrets.h"
#include "server/jobs/queue.h"
#include "server/store/store.h"

static bool check_field(const json_t *job, const char *field, const char *value, GError **error) {
    return g_strcmp0(query_column(job, field), value) == 0 ||
           error_set(error, ERROR_INPUT, "the run must have the job's %s, %s", field,
                     query_column(job, field));
}

static bool check_run(const json_t *job, const Run *run, GError **error) {
    const Revision *head = run_head(run)->revision;
    if (run->subjects->len != RUN_MAX_SUBJECTS)
        return error_set(error, ERROR_INPUT, "a job's run has two subjects");
    return check_field(job, "kind", purpose_names[run->purpose], error) &&
           check_field(job, "branch", run->branch, error) &&
           check_field(job, "machine", run->machine, error) &&
           check_field(job, "configuration", run->configuration, error) &&
           (run->purpose != PURPOSE_PULL ||
            check_field(json_object_get(json_object_get(job, "task"), "head"), "commit",
                        head ? head->commit : NULL, error));
}

static bool store_findings(const Scope *scope, const json_t *job, const Result *result,
                           gint64 *run_id, GError **error) {
    gint64 alert_id = query_integer(job, "alert_id");
    g_autofree char *bisection = query_json(result->bisection);
    return check_run(job, result->run, error) &&
           (!bisection || query_run(scope->connection, "alerts/bisected",
                                    VALUES(NUMBER(alert_id), bisection), error)) &&
           store_add(scope, result->run, alert_id, run_id, error) &&
           (*run_id || error_set(error, ERROR_INPUT, "another run has this run's id"));
}

json_t *result_store(Connection *connection, const json_t *job, const Result *result,
                     GError **error) {
    Scope scope = {connection, query_integer(job, "project_id"), query_integer(job, "branch_id"),
                   query_column(job, "machine"), query_column(job, "configuration")};
    g_autofree char *cause = result->error ? secrets_remove(result->error) : NULL;
    gint64 run_id = 0;
    /* A doubt that could not be put to the test is left to the history. */
    bool stored = result->run ? store_findings(&scope, job, result, &run_id, error)
                              : !g_str_equal(query_column(job, "kind"), "confirm") ||
                                    scope_ask_for_scan(&scope, error);
    if (!stored)
        return NULL;
    return query_row(connection, "jobs/finish",
                     VALUES(NUMBER(query_integer(job, "id")), ID(run_id), cause,
                            query_flag(result->retry), NUMBER(QUEUE_MAX_ATTEMPTS)),
                     error);
}
