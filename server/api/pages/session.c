#include "server/api/handlers.h"
#include "server/http/cookie.h"

static json_t *describe(const Grant *grant) {
    return json_pack("{ss? ss? sb}", "name", grant->name, "project", grant->project, "may_triage",
                     grant_allows(grant, ROLE_TRIAGE, NULL));
}

json_t *api_get_session(Request *request, GError **error G_GNUC_UNUSED) {
    return describe(&request->grant);
}

/* A session cannot beget another, or it would never expire. */
json_t *api_open_session(Request *request, GError **error) {
    request->changed_nothing = true;
    if (!request->token) {
        g_set_error(error, HTTP_ERROR, MHD_HTTP_UNAUTHORIZED,
                    "signing in needs the token, sent as `Authorization: Bearer TOKEN`");
        return NULL;
    }
    g_autofree char *session = session_open(request->database, request->token, error);
    if (!session)
        return NULL;
    cookie_set_session(request, session);
    return describe(&request->grant);
}

json_t *api_close_session(Request *request, GError **error) {
    const char *session = cookie_session(request);
    if (session && !session_close(request->database, session, error))
        return NULL;
    cookie_set_session(request, NULL);
    return describe(&(Grant){0});
}
