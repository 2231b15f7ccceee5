#include "server/http/dispatch.h"

#include "server/chores/chores.h"
#include "server/http/guard.h"
#include "server/http/reply.h"

#include <string.h>

/* No reply can be sent in mid-upload, so a chunked body past the limit is read and dropped. One
 * that is this many times the limit loses its connection. */
enum { MAX_BODIES_DROPPED = 4 };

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

static bool check_length(const Site *site, guint64 length, GError **error) {
    return length <= site->max_body ||
           http_refuse(error, MHD_HTTP_CONTENT_TOO_LARGE,
                       "a body holds at most %zu MiB; split the run with --only",
                       site->max_body >> 20);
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
        (length && !check_length(site, g_ascii_strtoull(length, NULL, 10), &error)))
        return reply_error(request, error, NULL);
    return MHD_YES;
}

static enum MHD_Result receive(const Site *site, Request *request, const char *data, size_t size) {
    request->received += size;
    if (g_str_equal(request->route->method, MHD_HTTP_METHOD_POST) &&
        request->received <= site->max_body)
        g_string_append_len(request->body, data, (gssize)size);
    return request->received <= MAX_BODIES_DROPPED * site->max_body ? MHD_YES : MHD_NO;
}

static json_t *handle(const Site *site, Request *request, GError **error) {
    g_autoptr(Connection) database = pool_take(site->pool, error);
    request->database = database;
    return database ? request->route->handle(request, error) : NULL;
}

static enum MHD_Result finish(const Site *site, Request *request) {
    g_autoptr(GError) error = NULL;
    if (!check_length(site, request->received, &error))
        return reply_error(request, error, NULL);
    if (request->route->file)
        return reply_file(request);
    g_autoptr(json_t) json = handle(site, request, &error);
    if (!json)
        return reply_error(request, error, NULL);
    if (g_str_equal(request->route->method, MHD_HTTP_METHOD_POST) && !request->changed_nothing)
        chores_wake();
    if (request->route->type)
        return reply_text(request, json_string_value(json));
    guard_redact(request, json);
    return request_parameter(request, "format") && request->route->table
               ? reply_table(request, json)
               : reply_json(request, json);
}

enum MHD_Result dispatch_request(void *site, struct MHD_Connection *http, const char *path,
                                 const char *method, const char *version G_GNUC_UNUSED,
                                 const char *upload, size_t *upload_size, void **state) {
    if (!*state) {
        Request *request = *state = request_new(http);
        request->url = ((const Site *)site)->url;
        return begin(site, request, method, path);
    }
    size_t size = *upload_size;
    *upload_size = 0;
    return size ? receive(site, *state, upload, size) : finish(site, *state);
}

void dispatch_completed(void *site G_GNUC_UNUSED, struct MHD_Connection *http G_GNUC_UNUSED,
                        void **state, enum MHD_RequestTerminationCode cause G_GNUC_UNUSED) {
    g_clear_pointer(state, request_free);
}
