#include "core/run/document.h"
#include "core/run/secrets.h"
#include "server/alerts/alert.h"
#include "server/alerts/filing.h"
#include "server/api/handlers.h"
#include "server/api/paging.h"
#include "server/http/body.h"
#include "server/notify/feed.h"

enum {
    MAX_NOTE_BYTES = 10000,
    MAX_LINK_BYTES = 2000,
    MAX_ERROR_BYTES = 256 << 10,
    DAY_SECONDS = 24 * 3600,
    MAX_PERIOD_SECONDS = 366 * DAY_SECONDS,
};

static const List alerts = {"alerts", "alerts/list", 100, 1000};

json_t *api_list_alerts(Request *request, GError **error) {
    static const char *const kinds[] = {"regression", "improvement", "drift", "failure",
                                        "missed",     "stalled",     NULL};
    const char *state = NULL, *kind = NULL;
    if (!request_choices(request, "state", alert_states, &state, error) ||
        !request_choices(request, "kind", kinds, &kind, error))
        return NULL;
    return paging_reply(request, &alerts, VALUES(request->project_id, state, kind), error);
}

json_t *api_get_alert(Request *request, GError **error) {
    return paging_item(request, &alerts, request_numeric_id(request), error);
}

/* An empty text removes a note or a link. */
static bool check_triage(const char *state, const char *note, const char *bug, GError **error) {
    if (state && !g_strv_contains(alert_states, state)) {
        g_autofree char *known = g_strjoinv(", ", (char **)alert_states);
        return error_set(error, ERROR_INPUT, "state must be one of %s", known);
    }
    if (bug && *bug &&
        !g_regex_match_simple("^https?://[^\\s\\p{C}<>\"]+\\z", bug, G_REGEX_CASELESS, 0))
        return error_set(error, ERROR_INPUT, "bug must be an http:// or https:// link");
    return state || note || bug || error_set(error, ERROR_INPUT, "give a state, a note or a bug");
}

json_t *api_triage_alert(Request *request, GError **error) {
    Connection *connection = request->database;
    g_autoptr(json_t) body = body_parse(request, error);
    const char *state = NULL, *note = NULL, *bug = NULL;
    if (!body || !body_text(body, "state", RECORD_MAX_NAME_BYTES, &state, error) ||
        !body_text(body, "note", MAX_NOTE_BYTES, &note, error) ||
        !body_text(body, "bug", MAX_LINK_BYTES, &bug, error) ||
        !check_triage(state, note, bug, error) || !query_script(connection, "BEGIN", error) ||
        !query_run(connection, "projects/lock", VALUES(request->project_id), error))
        return NULL;
    const char *who = request->grant.name;
    g_autoptr(json_t) alert = query_row(
        connection, "alerts/triage",
        VALUES(request->project_id, request_numeric_id(request), who, state, note, bug), error);
    if (!alert ||
        (json_is_object(alert) &&
         !(alert_record(connection, query_integer(alert, "id"), "triaged", who, false, error) &&
           filing_plan_jobs(connection, query_integer(alert, "branch_id"), error))) ||
        !query_script(connection, "COMMIT", error))
        return NULL;
    return api_get_alert(request, error);
}

json_t *api_get_feed(Request *request, GError **error) {
    g_autofree char *feed = feed_of_project(request->database, request->url, request->project,
                                            request->project_id, error);
    return feed ? json_string(feed) : NULL;
}

json_t *api_check_in(Request *request, GError **error) {
    g_autoptr(json_t) body = body_parse(request, error);
    Scope scope = {request->database};
    const char *branch, *problem = NULL;
    gint64 shard = 0, shards = 0, every = DAY_SECONDS;
    if (!body || !body_name(body, "branch", &branch, error) ||
        !body_name(body, "machine", &scope.machine, error) ||
        !body_name(body, "configuration", &scope.configuration, error) ||
        !body_number(body, "shards", 0, DOCUMENT_MAX_SHARDS, &shards, error) ||
        !body_number(body, "shard", shards > 0, shards, &shard, error) ||
        !body_number(body, "every", 1, MAX_PERIOD_SECONDS, &every, error) ||
        !body_text(body, "error", MAX_ERROR_BYTES, &problem, error) ||
        !query_script(scope.connection, "BEGIN", error) ||
        !scope_lock(&scope, request->project, branch, error))
        return NULL;
    g_autofree char *cause = problem ? secrets_remove(problem) : NULL;
    g_autoptr(json_t) reply = query_row(
        scope.connection, "check-ins/add",
        VALUES(SCOPE(&scope), NUMBER(shard), NUMBER(shards), NUMBER(every), cause), error);
    return reply && query_script(scope.connection, "COMMIT", error) &&
                   alert_review_troubles(scope.connection, error)
               ? g_steal_pointer(&reply)
               : NULL;
}
