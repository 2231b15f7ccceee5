#include "server/http/dispatch.h"

#include "core/run/document.h"
#include "server/chores/chores.h"
#include "server/database/query.h"
#include "server/http/crowd.h"
#include "server/http/guard.h"
#include "server/http/kept.h"
#include "server/http/reply.h"
#include "server/log/log.h"
#include "server/log/meter.h"

#include <malloc.h>
#include <string.h>

/* No reply can be sent in mid-upload, so a chunked body past the limit is read and dropped. One
 * that is this many times the limit loses its connection. */
enum { MAX_BODIES_DROPPED = 4 };

enum {
    USUAL_MAX_BODY = 2 << 20,
    /* JSON takes many times its size once parsed, so bodies above this take turns. */
    HEAVY_BODY = 256 << 10,
    LARGE_REPLIES_AT_ONCE = 3,
};

/* What stands for {id} in `path`, which is empty for a route without one; NULL if it differs. */
static char *match_path(const Route *route, const char *path) {
    size_t fixed = strcspn(route->path, "{");
    if (strncmp(route->path, path, fixed) != 0)
        return NULL;
    const char *rest = path + fixed;
    if (!route->path[fixed])
        return *rest ? NULL : g_strdup("");
    size_t length = strcspn(rest, "/");
    bool matches = length && g_str_equal(rest + length, route->path + fixed + strlen("{id}"));
    return matches ? g_strndup(rest, length) : NULL;
}

static bool find_route(const Site *site, Request *request, const char *method, const char *path,
                       GString *allowed, GError **error) {
    /* libmicrohttpd leaves the body out of a reply to HEAD. */
    const char *wanted = g_str_equal(method, MHD_HTTP_METHOD_HEAD) ? MHD_HTTP_METHOD_GET : method;
    for (const Route *route = site->routes; route->path; route++) {
        g_autofree char *id = match_path(route, path);
        if (!id)
            continue;
        if (g_str_equal(route->method, wanted)) {
            request->route = route;
            request->id = g_steal_pointer(&id);
            return true;
        }
        g_string_append_printf(allowed, "%s%s", allowed->len ? ", " : "", route->method);
    }
    if (allowed->len)
        return http_refuse(error, MHD_HTTP_METHOD_NOT_ALLOWED, "this path takes only %s",
                           allowed->str);
    return http_refuse(error, MHD_HTTP_NOT_FOUND,
                       "there is no such path; /api/v1/openapi.json lists them");
}

static size_t max_body(const Request *request) {
    return request->route->large ? DOCUMENT_MAX_BYTES : USUAL_MAX_BODY;
}

static bool check_length(const Request *request, guint64 length, GError **error) {
    return length <= max_body(request) ||
           http_refuse(error, MHD_HTTP_CONTENT_TOO_LARGE, "this body holds at most %zu MiB%s",
                       max_body(request) >> 20,
                       request->route->large ? "; split the run with --shard" : "");
}

/* The database connection goes back before the body is read, so a slow client holds none. */
static bool admit(const Site *site, Request *request, GError **error) {
    if (!request->route->roles)
        return true;
    g_autoptr(Connection) database = pool_take(site->pool, error);
    request->database = database;
    return database && guard_admit(request, error);
}

static enum MHD_Result begin(const Site *site, Request *request, const char *method,
                             const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) allowed = g_string_new(NULL);
    if (!find_route(site, request, method, path, allowed, &error))
        return reply_error(request, error, allowed->len ? allowed->str : NULL);
    const char *length = request_header(request, MHD_HTTP_HEADER_CONTENT_LENGTH);
    const char *format = NULL;
    if (!admit(site, request, &error) ||
        (request->route->table &&
         !request_choices(request, "format", (const char *[]){"csv", NULL}, &format, &error)) ||
        (length && !check_length(request, g_ascii_strtoull(length, NULL, 10), &error)))
        return reply_error(request, error, NULL);
    return MHD_YES;
}

static enum MHD_Result receive(Request *request, const char *data, size_t size) {
    request->received += size;
    if (g_str_equal(request->route->method, MHD_HTTP_METHOD_POST) &&
        request->received <= max_body(request))
        g_string_append_len(request->body, data, (gssize)size);
    return request->received <= MAX_BODIES_DROPPED * max_body(request) ? MHD_YES : MHD_NO;
}

static enum MHD_Result reply_with(Request *request, json_t *json) {
    const Route *route = request->route;
    if (!route->type)
        guard_redact(request, json);
    if (route->table && request_parameter(request, "format"))
        return reply_table(request, json);
    g_autofree char *dumped = route->type ? NULL : query_json(json);
    const char *text = dumped ? dumped : json_string_value(json);
    g_autoptr(GBytes) packed = kept_add(request, text);
    return packed ? reply_gzipped_json(request, packed) : reply_text(request, text);
}

/* Sets `result` if the reply was kept, or there is no database to ask. */
static bool reply_at_once(const Site *site, Request *request, enum MHD_Result *result) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Connection) database = request->database = pool_take(site->pool, &error);
    g_autoptr(GBytes) kept = database ? kept_find(request) : NULL;
    if (kept || error)
        *result = kept ? reply_gzipped_json(request, kept) : reply_error(request, error, NULL);
    return kept || error;
}

static enum MHD_Result handle(const Site *site, Request *request) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Connection) database = request->database = pool_take(site->pool, &error);
    g_autoptr(json_t) json = database ? request->route->handle(request, &error) : NULL;
    if (!json)
        return reply_error(request, error, NULL);
    if (g_str_equal(request->route->method, MHD_HTTP_METHOD_POST) && !request->changed_nothing)
        chores_wake();
    return reply_with(request, json);
}

/* A large reply takes megabytes to put together, so only a few are made at once. Whoever has waited
 * may find theirs made. */
static enum MHD_Result handle_large(const Site *site, Request *request) {
    static GMutex turns[LARGE_REPLIES_AT_ONCE];
    static gint tickets;
    enum MHD_Result result;
    if (reply_at_once(site, request, &result))
        return result;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) turn =
        g_mutex_locker_new(&turns[(guint)g_atomic_int_add(&tickets, 1) % LARGE_REPLIES_AT_ONCE]);
    return reply_at_once(site, request, &result) ? result : handle(site, request);
}

static enum MHD_Result finish(const Site *site, Request *request) {
    static GMutex heavy_turn;
    g_autoptr(GError) error = NULL;
    if (!check_length(request, request->received, &error))
        return reply_error(request, error, NULL);
    if (request->route->file)
        return reply_file(request);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) turn =
        request->body->len > HEAVY_BODY ? g_mutex_locker_new(&heavy_turn) : NULL;
    enum MHD_Result result =
        request->route->kept ? handle_large(site, request) : handle(site, request);
    g_string_free(request->body, true);
    request->body = g_string_new(NULL);
    if (turn)
        malloc_trim(0);
    return result;
}

enum MHD_Result dispatch_request(void *site, struct MHD_Connection *http, const char *path,
                                 const char *method, const char *version G_GNUC_UNUSED,
                                 const char *upload, size_t *upload_size, void **state) {
    Request *request = *state;
    size_t size = *upload_size;
    *upload_size = 0;
    if (!size)
        crowd_update(http, STAGE_SERVED, request ? request->body->len : 0);
    enum MHD_Result result;
    if (request) {
        result = size ? receive(request, upload, size) : finish(site, request);
    } else {
        request = *state = request_new(http);
        request->url = ((const Site *)site)->url;
        result = begin(site, request, method, path);
    }
    crowd_update(http, request->grant.roles ? STAGE_TRUSTED : STAGE_VISITOR,
                 request->body->len + request->sent);
    return result;
}

/* The log names the route and not the address, which may hold anything. */
static void record(const Site *site, const Request *request) {
    const char *method = request->route ? request->route->method : "";
    const char *path = request->route ? request->route->path : "";
    double seconds = (double)(g_get_monotonic_time() - request->began) / G_USEC_PER_SEC;
    meter_count(method, path, request->status, seconds);
    if (site->logs_requests)
        log_write("info", "request",
                  json_pack("{ss ss si sf sI ss? ss?}", "method", method, "route", path, "status",
                            request->status, "seconds", seconds, "bytes", (json_int_t)request->sent,
                            "project", request->project_id ? request->project : NULL, "token",
                            request->grant.name));
}

void dispatch_completed(void *site, struct MHD_Connection *http, void **state,
                        enum MHD_RequestTerminationCode cause) {
    if (*state && cause == MHD_REQUEST_TERMINATED_COMPLETED_OK)
        record(site, *state);
    g_clear_pointer(state, request_free);
    crowd_update(http, STAGE_IDLE, 0);
}
