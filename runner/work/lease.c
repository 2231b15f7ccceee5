#include "runner/work/lease.h"

#include "core/json.h"
#include "runner/work/worker.h"

enum { BAD_REQUEST = 400, NOT_FOUND = 404, CONFLICT = 409, TOO_LARGE = 413 };

#define MAX_INTERVAL_SECONDS 5.0
#define RESEND_SECONDS 0.5

static json_t *post(const Lease *lease, const char *path, const json_t *body, const char *key,
                    long *status, GError **error) {
    g_autofree char *text = json_dumps(body, JSON_COMPACT | JSON_MEASURED);
    return client_call(lease->client, path, text, key, status, error);
}

bool lease_claim(Lease *lease, const char *runner, json_t *offers, GError **error) {
    g_autoptr(json_t) body =
        json_pack("{ss si sO}", "runner", runner, "lease", lease->seconds, "offers", offers);
    long status = 0;
    g_autoptr(GError) cause = NULL;
    g_autoptr(json_t) reply = post(lease, "jobs/claim", body, "job", &status, &cause);
    if (!reply)
        return error_set(error,
                         status >= BAD_REQUEST && status <= NOT_FOUND ? ERROR_INPUT : ERROR_FAILED,
                         "%s", cause->message);
    json_t *job = json_object_get(reply, "job");
    if (json_is_null(job))
        return true;
    if (json_unpack(job, "{sI ss ss ss}", "id", &(json_int_t){0}, "kind", &(const char *){0},
                    "project", &(const char *){0}, "lease", &(const char *){0}) != 0)
        return error_set(error, ERROR_FAILED,
                         "%s sent a job without its id, kind, project or lease",
                         client_address(lease->client));
    lease->job = json_incref(job);
    lease->renewed_at = g_get_monotonic_time();
    return true;
}

void lease_clear(Lease *lease) {
    json_decref(lease->job);
}

double lease_interval(const Lease *lease) {
    return fmin(lease->seconds / 4.0, MAX_INTERVAL_SECONDS);
}

/* `status` is as for client_call. */
static bool tell(const Lease *lease, const char *verb, json_t *news, long *status, GError **error) {
    g_autofree char *route = g_strdup_printf("jobs/%" JSON_INTEGER_FORMAT "/%s",
                                             json_integer_at(lease->job, "id"), verb);
    g_autofree char *path = client_path(route, json_text_at(lease->job, "project"));
    g_autoptr(json_t) body = json_copy(news);
    json_object_set(body, "lease", json_object_get(lease->job, "lease"));
    *status = 0;
    g_clear_error(error);
    g_autoptr(json_t) reply = post(lease, path, body, "state", status, error);
    return reply != NULL;
}

static bool is_unacceptable(long status) {
    return status == BAD_REQUEST || status == TOO_LARGE;
}

static bool is_lost(long status) {
    return status > BAD_REQUEST && status <= CONFLICT;
}

bool lease_renew(Lease *lease, json_t *progress, GError **error) {
    g_autoptr(json_t) news = json_pack("{sO*}", "progress", progress);
    g_autoptr(GError) cause = NULL;
    long status;
    if (tell(lease, "heartbeat", news, &status, &cause))
        lease->renewed_at = g_get_monotonic_time();
    else if (progress && is_unacceptable(status))
        return lease_renew(lease, NULL, error);
    return !is_lost(status) || error_set(error, ERROR_REFUSED, "%s", cause->message);
}

static bool has_run_out(const Lease *lease) {
    return g_get_monotonic_time() - lease->renewed_at > (gint64)lease->seconds * G_USEC_PER_SEC;
}

bool lease_hand_in(Lease *lease, json_t *result, GError **error) {
    g_autoptr(GError) cause = NULL;
    for (long status; !tell(lease, "result", result, &status, &cause);) {
        if (is_unacceptable(status) && json_object_get(result, "run")) {
            json_object_clear(result);
            json_object_set_new(result, "error", json_text_or_null(cause->message));
            json_object_set_new(result, "retry", json_false());
        } else if (is_unacceptable(status) || is_lost(status) || has_run_out(lease) ||
                   worker_told_to_stop()) {
            return error_set(error, is_lost(status) ? ERROR_REFUSED : ERROR_FAILED, "%s",
                             cause->message);
        } else {
            g_usleep((gulong)(RESEND_SECONDS * G_USEC_PER_SEC));
        }
    }
    return true;
}
