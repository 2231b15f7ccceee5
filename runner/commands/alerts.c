#include "runner/alerts/shown.h"
#include "runner/commands/commands.h"
#include "runner/commands/output.h"
#include "runner/service/client.h"

/* Of a project's alerts that need nobody, the default list has only the newest. */
#define NEWEST "&limit=10"
#define IN_NEED "&state=open,confirmed&kind=regression,drift,failure,missed,stalled"

static char *project_option;
static char *state_option;
static char *note;
static char *bug;
static gboolean all;

static const GOptionEntry entries[] = {
    {"project", 0, 0, G_OPTION_ARG_FILENAME, &project_option,
     "Only this project (all that the token may read)", "NAME"},
    {"all", 0, 0, G_OPTION_ARG_NONE, &all, "List every alert, and not just the open and the newest",
     NULL},
    {"state", 0, 0, G_OPTION_ARG_FILENAME, &state_option,
     "With ids, set this state; without, list those that have it: open, confirmed, expected, "
     "false-alarm or fixed",
     "STATE"},
    {"note", 0, 0, G_OPTION_ARG_FILENAME, &note, "Set the note; an empty one removes it", "TEXT"},
    {"bug", 0, 0, G_OPTION_ARG_FILENAME, &bug, "Set the link to a bug; an empty one removes it",
     "URL"},
    {NULL},
};

static void blame_input(long status, GError **error) {
    if (status == 400 || status == 404)
        (*error)->code = ERROR_INPUT;
}

static json_t *call(Client *client, const char *path, const char *body, const char *key,
                    long *status, GError **error) {
    json_t *reply = client_call(client, path, body, key, status, error);
    blame_input(*status, error);
    return reply;
}

static json_t *fetch_list(Client *client, const char *path, const char *name, bool whole,
                          GError **error) {
    long status = 0;
    json_t *items = client_list(client, path, name, whole, &status, error);
    blame_input(status, error);
    return items;
}

static json_t *fetch_projects(Client *client, GError **error) {
    if (project_option)
        return json_pack("[{so}]", "name", json_text_or_null(project_option));
    return fetch_list(client, "projects?limit=1000", "projects", true, error);
}

static char *path_in(const json_t *project, const char *path, const char *query) {
    const char *name = json_text_at(project, "name");
    g_autofree char *start = client_path(path, name ? name : "");
    return g_strconcat(start, query, NULL);
}

/* Passes over those that `alerts` has already. */
static bool add_alerts(Client *client, const json_t *project, const char *query, bool whole,
                       json_t *alerts, GError **error) {
    g_autofree char *path = path_in(project, "alerts", query);
    g_autoptr(json_t) found = fetch_list(client, path, "alerts", whole, error);
    for (size_t i = 0; i < json_array_size(found); i++) {
        json_t *alert = json_array_get(found, i);
        g_autofree char *id = json_dumps(json_object_get(alert, "id"), JSON_ENCODE_ANY);
        json_object_set(alert, "project", json_object_get(project, "name"));
        json_object_set(alerts, id, alert);
    }
    return found != NULL;
}

static json_t *list_alerts(Client *client, const json_t *projects, const char *state,
                           GError **error) {
    g_autoptr(json_t) by_id = json_object();
    g_autofree char *escaped = state ? g_uri_escape_string(state, ",", false) : NULL;
    g_autofree char *query =
        state ? g_strconcat("&state=", escaped, NULL) : g_strdup(all ? "" : IN_NEED);
    for (size_t i = 0; i < json_array_size(projects); i++)
        if (!add_alerts(client, json_array_get(projects, i), query, true, by_id, error))
            return NULL;
    for (size_t i = 0; !all && !state && i < json_array_size(projects); i++)
        if (!add_alerts(client, json_array_get(projects, i), NEWEST, false, by_id, error))
            return NULL;
    json_t *alerts = json_array();
    const char *id;
    json_t *alert;
    json_object_foreach(by_id, id, alert) {
        json_array_append(alerts, alert);
    }
    return alerts;
}

/* Ids are unique on a server, so an alert is looked for in each project. `triage` may be NULL. */
static json_t *visit_alert(Client *client, const json_t *projects, const char *id,
                           const char *triage, GError **error) {
    g_autofree char *item = g_strconcat("alerts/", id, NULL);
    for (size_t i = 0; i < json_array_size(projects); i++) {
        const json_t *project = json_array_get(projects, i);
        g_autofree char *path = path_in(project, item, "");
        g_autoptr(GError) problem = NULL;
        long status = 0;
        json_t *alert = call(client, path, project_option ? triage : NULL, "id", &status, &problem);
        if (alert && triage && !project_option) {
            json_decref(alert);
            alert = call(client, path, triage, "id", &status, &problem);
        }
        if (alert) {
            json_object_set(alert, "project", json_object_get(project, "name"));
            return alert;
        }
        if (status != 404 || project_option) {
            g_propagate_error(error, g_steal_pointer(&problem));
            return NULL;
        }
    }
    error_set(
        error, ERROR_INPUT,
        "no project that the token may read has an alert %s; `tiperf alerts --all` lists them", id);
    return NULL;
}

static json_t *visit_alerts(Client *client, const json_t *projects, char **ids, const char *state,
                            GError **error) {
    g_autoptr(json_t) changes = json_pack("{so so so}", "state", json_text_or_null(state), "note",
                                          json_text_or_null(note), "bug", json_text_or_null(bug));
    g_autofree char *triage = state || note || bug ? json_dumps(changes, 0) : NULL;
    g_autoptr(json_t) alerts = json_array();
    for (; *ids; ids++)
        if (json_array_append_new(alerts, visit_alert(client, projects, *ids, triage, error)) != 0)
            return NULL;
    return g_steal_pointer(&alerts);
}

static bool check_usage(char **ids, GError **error) {
    for (char **id = ids; id && *id; id++)
        if (!g_ascii_string_to_unsigned(*id, 10, 1, G_MAXINT64, NULL, NULL))
            return error_set(error, ERROR_INPUT,
                             "\"%s\" is not the id of an alert; to triage, write `tiperf alerts ID "
                             "--state STATE`",
                             *id);
    return ids || !(note || bug) ||
           error_set(error, ERROR_INPUT, "--note and --bug need the id of an alert");
}

static void print(const Options *options, const Client *client, const json_t *alerts) {
    bool colour = output_wants_colour(options);
    bool in_full = options->operands && !state_option && !note && !bug;
    for (size_t i = 0; i < (in_full ? json_array_size(alerts) : 1); i++) {
        g_autofree char *text =
            in_full ? shown_alert(json_array_get(alerts, i), client_address(client), colour)
                    : shown_list(alerts, colour);
        output_text(options, i ? "\n" : "");
        output_text(options, text);
    }
}

static Status execute(const Options *options, GError **error) {
    g_autofree char *state =
        state_option ? g_strdelimit(g_ascii_strdown(state_option, -1), "-_", ' ') : NULL;
    g_autoptr(Client) client = check_usage(options->operands, error) ? client_new(error) : NULL;
    g_autoptr(json_t) projects = client ? fetch_projects(client, error) : NULL;
    if (!projects)
        return STATUS_INCOMPLETE;
    if (!json_array_size(projects)) {
        error_set(error, ERROR_INPUT,
                  "the server has no project that this token may read; post a run with `tiperf "
                  "track`, or use a token with the role read");
        return STATUS_USAGE;
    }
    g_autoptr(json_t) alerts = options->operands
                                   ? visit_alerts(client, projects, options->operands, state, error)
                                   : list_alerts(client, projects, state, error);
    if (!alerts)
        return STATUS_INCOMPLETE;
    print(options, client, alerts);
    g_autoptr(json_t) json = json_pack("{sO}", "alerts", alerts);
    output_json(options, json, error);
    return STATUS_OK;
}

const Command command_alerts = {{"alerts", "[ID...]", 0, G_MAXUINT, OPTIONS_SERVER | OPTIONS_JSON,
                                 "List alerts, or show or triage those with these ids", entries},
                                execute};
