#include "core/run/document.h"
#include "server/api/handlers.h"
#include "server/api/paging.h"
#include "server/http/body.h"
#include "server/http/guard.h"
#include "server/jobs/queue.h"
#include "server/jobs/result.h"

#include <string.h>

enum {
    USUAL_LEASE_SECONDS = 60,
    MAX_LEASE_SECONDS = 600,
    MAX_OFFERS = 1000,
    MAX_REPORT_BYTES = 256 << 10, /* of progress, a bisection or an error */
};

static const List jobs = {"jobs", "jobs/list", 100, 1000};

json_t *api_list_jobs(Request *request, GError **error) {
    static const char *const states[] = {"queued", "running", "done", "failed", "cancelled", NULL};
    const char *state = NULL;
    return request_choices(request, "state", states, &state, error)
               ? paging_reply(request, &jobs, VALUES(request->project_id, state), error)
               : NULL;
}

static bool check_offer(const Request *request, const json_t *offer, GError **error) {
    const json_t *kinds = json_object_get(offer, "kinds");
    bool known = json_is_array(kinds);
    for (size_t i = 0; known && i < json_array_size(kinds); i++) {
        const char *kind = json_string_value(json_array_get(kinds, i));
        known = kind && g_strv_contains(purpose_names + PURPOSE_CONFIRM, kind);
    }
    const char *project, *label;
    return body_name(offer, "project", &project, error) && guard_check(request, project, error) &&
           body_name(offer, "branch", &label, error) &&
           body_name(offer, "machine", &label, error) &&
           body_name(offer, "configuration", &label, error) &&
           (known ||
            error_set(error, ERROR_INPUT, "kinds must list some of confirm, bisect and pull"));
}

json_t *api_claim_job(Request *request, GError **error) {
    g_autoptr(json_t) body = body_parse(request, error);
    const json_t *offers = json_object_get(body, "offers");
    const char *runner;
    gint64 lease = USUAL_LEASE_SECONDS;
    if (!body || !body_name(body, "runner", &runner, error) ||
        !body_number(body, "lease", 1, MAX_LEASE_SECONDS, &lease, error))
        return NULL;
    if (!json_array_size(offers) || json_array_size(offers) > MAX_OFFERS) {
        error_set(error, ERROR_INPUT, "offers must list 1 to %d branches", MAX_OFFERS);
        return NULL;
    }
    for (size_t i = 0; i < json_array_size(offers); i++)
        if (!check_offer(request, json_array_get(offers, i), error))
            return NULL;
    json_t *job = queue_claim(request->database, runner, offers, lease, error);
    request->changed_nothing = !json_is_object(job);
    return job ? json_pack("{so}", "job", job) : NULL;
}

/* The query's row, if the runner still holds the job. */
static json_t *with_lease(const Request *request, const char *query, Values values,
                          GError **error) {
    json_t *row = query_row(request->database, query, values, error);
    if (!json_is_null(row))
        return row;
    g_set_error(error, HTTP_ERROR, MHD_HTTP_CONFLICT,
                "the lease is lost: the job was cancelled, given up or taken by another runner");
    return NULL;
}

static bool check_report(const json_t *body, const char *key, GError **error) {
    const json_t *report = json_object_get(body, key);
    return !report || json_is_null(report) ||
           (json_is_object(report) &&
            json_dumpb(report, NULL, 0, JSON_COMPACT) <= MAX_REPORT_BYTES) ||
           error_set(error, ERROR_INPUT, "%s must be an object of at most %d KiB", key,
                     MAX_REPORT_BYTES >> 10);
}

json_t *api_post_heartbeat(Request *request, GError **error) {
    g_autoptr(json_t) body = body_parse(request, error);
    const char *lease;
    if (!body || !body_name(body, "lease", &lease, error) || !check_report(body, "progress", error))
        return NULL;
    g_autofree char *progress = query_json(json_object_get(body, "progress"));
    return with_lease(request, "jobs/heartbeat",
                      VALUES(request->project_id, request_numeric_id(request), lease, progress),
                      error);
}

static bool read_result(const json_t *body, Result *result, GError **error) {
    result->bisection = json_object_get(body, "bisection");
    result->retry = json_is_true(json_object_get(body, "retry"));
    if (!body_text(body, "error", MAX_REPORT_BYTES, &result->error, error) ||
        !check_report(body, "bisection", error))
        return false;
    g_autofree char *document = query_json(json_object_get(body, "run"));
    if (!document == !result->error)
        return error_set(error, ERROR_INPUT, "a result has either a run or an error");
    result->run = document ? document_parse(document, strlen(document), error) : NULL;
    return result->run || result->error;
}

json_t *api_post_result(Request *request, GError **error) {
    Connection *connection = request->database;
    g_autoptr(json_t) body = body_parse(request, error);
    const char *lease;
    Result result = {0};
    if (!body || !body_name(body, "lease", &lease, error) || !read_result(body, &result, error))
        return NULL;
    G_GNUC_UNUSED g_autoptr(Run) run = result.run;
    if (!query_script(connection, "BEGIN", error) ||
        !query_run(connection, "projects/lock", VALUES(request->project_id), error))
        return NULL;
    g_autoptr(json_t) job =
        with_lease(request, "jobs/hold",
                   VALUES(request->project_id, request_numeric_id(request), lease), error);
    if (!job)
        return NULL;
    if (!g_str_equal(query_column(job, "state"), "running"))
        return json_pack("{sO}", "state", json_object_get(job, "state"));
    g_autoptr(json_t) reply = result_store(connection, job, &result, error);
    return reply && query_script(connection, "COMMIT", error) ? g_steal_pointer(&reply) : NULL;
}
