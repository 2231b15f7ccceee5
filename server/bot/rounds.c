#include "server/bot/rounds.h"

#include "core/commit.h"
#include "server/jobs/queue.h"

json_t *rounds_takers(const Visit *visit, GError **error) {
    return query_rows(visit->database, "bot/takers", VALUES(visit->project, visit->pull->branch),
                      error);
}

/* The project is locked before any job is, as it is when a result comes. */
bool rounds_begin(const Visit *visit, Scope *scope, GError **error) {
    *scope = (Scope){visit->database};
    return query_script(visit->database, "BEGIN", error) &&
           scope_lock(scope, visit->project, visit->pull->branch, error);
}

static json_t *revision(const char *commit) {
    return json_pack("{ss# ss}", "name", commit, COMMIT_SHORT_LENGTH, "commit", commit);
}

bool rounds_start(const Visit *visit, Scope *scope, const json_t *takers, json_t *workloads,
                  const char *asked_by, GError **error) {
    const ForgePull *pull = visit->pull;
    bool held = pull->fork && !asked_by;
    g_autofree char *globs = query_json(workloads);
    gint64 round = query_id(
        visit->database, "bot/add-round",
        VALUES(visit->id, pull->head, pull->branch, globs, asked_by, query_flag(held)), error);
    g_autoptr(json_t) task =
        json_pack("{si so so sO s[]}", "pull", pull->number, "base", revision(pull->base), "head",
                  revision(pull->head), "workloads", workloads, "metrics");
    for (size_t i = 0; round && !held && i < json_array_size(takers); i++) {
        scope->machine = query_column(json_array_get(takers, i), "machine");
        scope->configuration = query_column(json_array_get(takers, i), "configuration");
        gint64 job = queue_add(scope, "pull", task, error);
        if (!job || !query_run(visit->database, "bot/add-round-job",
                               VALUES(NUMBER(round), NUMBER(job)), error))
            return false;
    }
    return round != 0;
}

bool rounds_cancel_jobs(Connection *database, const char *query, Values values, GError **error) {
    g_autoptr(json_t) jobs = query_rows(database, query, values, error);
    for (size_t i = 0; i < json_array_size(jobs); i++)
        if (!queue_cancel(database, query_integer(json_array_get(jobs, i), "job_id"), error))
            return false;
    return jobs != NULL;
}

bool rounds_end(const Visit *visit, const char *why, bool only_lapsed, GError **error) {
    return rounds_cancel_jobs(visit->database, "bot/end-rounds",
                              VALUES(visit->id, why, query_flag(only_lapsed)), error);
}
