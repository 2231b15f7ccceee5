#include "server/api/pages/side.h"

#include "core/run/document.h"
#include "server/database/query.h"

#include <string.h>

void side_clear(Side *side) {
    json_decref(side->run);
}

bool side_find(const Request *request, const char *uuid, const char *revision, Side *side,
               GError **error) {
    const char *id = uuid && g_uuid_string_is_valid(uuid) ? uuid : NULL;
    side->run = query_row(request->database, "pages/side", VALUES(request->project_id, id), error);
    if (!side->run)
        return false;
    if (json_is_null(side->run))
        return http_refuse(error, MHD_HTTP_NOT_FOUND,
                           "none of the project's runs has that id; /api/v1/runs lists them");
    const char *head = query_column(side->run, "revision");
    side->revision = revision ? revision : head;
    side->is_base = head && !g_str_equal(side->revision, head);
    return !side->is_base || !g_strcmp0(revision, query_column(side->run, "base_revision")) ||
           error_set(error, ERROR_INPUT, "run %s did not measure %s; its head is %s", id, revision,
                     head);
}

json_t *side_parts(const Request *request, const Side *side, GError **error) {
    return query_rows(request->database, "pages/parts",
                      VALUES(NUMBER(query_integer(side->run, "run_id"))), error);
}

bool side_parse(const json_t *part, Run **run, GError **error) {
    const char *text = query_column(part, "document");
    *run = text ? document_parse(text, strlen(text), error) : NULL;
    return *run || !text;
}

/* A history has one value for each series, which stands for forks that nobody saw. */
static Run *load_imported(const Request *request, const Side *side, GError **error) {
    g_autoptr(json_t) points =
        query_rows(request->database, "pages/imported",
                   VALUES(NUMBER(query_integer(side->run, "run_id")), side->revision), error);
    if (!points)
        return NULL;
    Run *run = run_new();
    run->machine = g_strdup(query_column(side->run, "machine"));
    run->purpose = PURPOSE_IMPORT;
    run->false_alarm_rate = RUN_FALSE_ALARM_RATE;
    Subject *subject = subject_new();
    subject->name = g_strdup("imported");
    subject->source = g_strdup("imported");
    subject->build = g_strdup("imported");
    g_ptr_array_add(run->subjects, subject);
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        Trial *trial = run_add_trial(run, query_column(point, "workload"),
                                     query_column(point, "definition"), NULL);
        trial->unit = g_strdup(query_column(point, "unit"));
        trial->higher_is_better = query_is(point, "higher_is_better");
        run_add_row(trial, 0, METRIC_TIME, query_real(point, "threshold"));
        Fork *fork = run_add_fork(trial, 0, 0);
        fork->pooled = true;
        double value = query_real(point, "value");
        g_array_append_val(run_add_measurement(fork, 0, METRIC_TIME)->samples, value);
    }
    return run;
}

/* The other subject's forks stay, under a number that is no subject's. */
static void keep_one_subject(Run *run, bool base) {
    if (run->subjects->len == 1)
        return;
    subject_free(g_ptr_array_steal_index(run->subjects, base ? 1 : 0));
    for (guint i = 0; !base && i < run->workloads->len; i++) {
        const GPtrArray *forks = ((Trial *)run->workloads->pdata[i])->forks;
        for (guint j = 0; j < forks->len; j++)
            ((Fork *)forks->pdata[j])->subject ^= 1;
    }
}

Run *side_load(const Request *request, const Side *side, GError **error) {
    g_autoptr(json_t) parts = side_parts(request, side, error);
    g_autoptr(Run) whole = NULL;
    for (size_t i = 0; i < json_array_size(parts); i++) {
        /* A shard that missed a night has another base, or none. */
        const json_t *stored = json_array_get(parts, i);
        if (side->is_base && g_strcmp0(side->revision, query_column(stored, "base_revision")) != 0)
            continue;
        g_autoptr(Run) part = NULL;
        if (!side_parse(stored, &part, error))
            return NULL;
        if (part)
            keep_one_subject(part, side->is_base);
        if (part && whole)
            g_ptr_array_extend_and_steal(whole->workloads, g_ptr_array_ref(part->workloads));
        else if (part)
            whole = g_steal_pointer(&part);
    }
    if (!whole && parts && query_column(side->run, "revision"))
        error_set(error, ERROR_INPUT,
                  "the forks of run %s are no longer stored, so it cannot be judged against "
                  "another; pick a later one",
                  query_column(side->run, "id"));
    else if (!whole && parts)
        return load_imported(request, side, error);

    return g_steal_pointer(&whole);
}
