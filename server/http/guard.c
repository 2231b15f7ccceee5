#include "server/http/guard.h"

#include "server/database/query.h"
#include "server/http/cookie.h"

#include <string.h>

#define CURE "make one with `tiperf-server token create NAME`"

static char *presented_token(const Request *request, const char *header) {
    static const char scheme[] = "Bearer ";
    if (g_ascii_strncasecmp(header, scheme, strlen(scheme)) == 0)
        return g_strstrip(g_strdup(header + strlen(scheme)));
    char *password = NULL;
    if (request->route->basic)
        MHD_free(MHD_basic_auth_get_username_password(request->http, &password));
    return password;
}

/* The pages only read and triage. A session that has ended leaves a visitor, and no error. */
static bool resume_session(Request *request, GError **error) {
    const char *session = cookie_session(request);
    return !session || !(request->route->roles & (ROLE_READ | ROLE_TRIAGE)) ||
           (cookie_check_sender(request, error) &&
            session_look_up(request->database, session, &request->grant, error));
}

static bool authenticate(Request *request, GError **error) {
    const char *header = request_header(request, MHD_HTTP_HEADER_AUTHORIZATION);
    if (!header)
        return resume_session(request, error);
    const char *token = request->token = presented_token(request, header);
    if (!token)
        return http_refuse(error, MHD_HTTP_UNAUTHORIZED,
                           "the Authorization header holds no token; send `Bearer TOKEN` in it");
    if (!token_look_up(request->database, token, &request->grant, error))
        return false;
    return request->grant.roles || http_refuse(error, MHD_HTTP_UNAUTHORIZED,
                                               "the token is unknown, revoked or expired; " CURE);
}

bool guard_check(const Request *request, const char *project, GError **error) {
    const Grant *grant = &request->grant;
    if (grant_allows(grant, request->route->roles, project))
        return true;
    if (!grant->roles)
        return http_refuse(error, MHD_HTTP_UNAUTHORIZED,
                           "this needs a token, sent as `Authorization: Bearer TOKEN`; " CURE);
    if (grant_allows(grant, request->route->roles, NULL))
        return http_refuse(error, MHD_HTTP_FORBIDDEN,
                           "the token is for project %s, not %s; " CURE " and --project",
                           grant->project, project);
    g_autofree char *roles = roles_to_text(request->route->roles, " or ");
    return http_refuse(error, MHD_HTTP_FORBIDDEN,
                       "the token lacks the role %s; " CURE " and --role", roles);
}

/* Whoever may not read a project does not learn whether it exists. */
static bool admit_to_project(Request *request, GError **error) {
    const Route *route = request->route;
    const char *name = request->project = request_name(request, "project", error);
    if (!name)
        return false;
    g_autoptr(json_t) project = query_row(request->database, "projects/find", VALUES(name), error);
    if (!project)
        return false;
    request->project_id = g_strdup(query_column(project, "id"));
    request->project_version = g_strdup(query_column(project, "version"));
    request->signed_in = grant_allows(&request->grant, route->roles, name);
    bool open = route->public && query_is(project, "public");
    if (!open && !guard_check(request, name, error))
        return false;
    return request->project_id || route->project == PROJECT_ANY ||
           http_refuse(error, MHD_HTTP_NOT_FOUND,
                       "there is no project %s; check the name, or post its first run with "
                       "`tiperf track`",
                       name);
}

bool guard_admit(Request *request, GError **error) {
    if (!authenticate(request, error))
        return false;
    if (request->route->project != PROJECT_NONE)
        return admit_to_project(request, error);
    request->signed_in = grant_allows(&request->grant, request->route->roles, NULL);
    return request->route->public || guard_check(request, NULL, error);
}

void guard_redact(const Request *request, json_t *reply) {
    static const char *const private_keys[] = {
        "arguments",    "agent",  "build_configure", "build_command", "build_home",
        "crash_report", "reason", "reproduce",       "error",         NULL};
    for (size_t i = 0; i < json_array_size(reply); i++)
        guard_redact(request, json_array_get(reply, i));
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe(reply, next, key, value) {
        if (g_str_has_suffix(key, "_id") ||
            (!request->signed_in && g_strv_contains(private_keys, key)))
            json_object_del(reply, key);
        else
            guard_redact(request, value);
    }
}
