#include "server/bot/rounds.h"
#include "server/bot/settings.h"
#include "server/commands/command.h"
#include "server/commands/storage.h"

#include <string.h>

enum { LEAST_SECRET_BYTES = 16 };

static char *repository, *url, *app_id, *label;
static char *token_file, *app_key_file, *secret_file;
static char **paths;
static gboolean strict, no_strict;

static const GOptionEntry options[] = {
    {"repository", 0, 0, G_OPTION_ARG_FILENAME, &repository, "The repository on the forge",
     "OWNER/NAME"},
    {"url", 0, 0, G_OPTION_ARG_FILENAME, &url, "The forge's API (default: " FORGE_DEFAULT_URL ")",
     "URL"},
    {"token-file", 0, 0, G_OPTION_ARG_FILENAME, &token_file,
     "Sign in with the token in this file; - is standard input", "FILE"},
    {"app-id", 0, 0, G_OPTION_ARG_FILENAME, &app_id, "Or sign in as this GitHub App", "ID"},
    {"app-key-file", 0, 0, G_OPTION_ARG_FILENAME, &app_key_file, "The App's private key", "FILE"},
    {"secret-file", 0, 0, G_OPTION_ARG_FILENAME, &secret_file, "The webhook's secret", "FILE"},
    {"label", 0, 0, G_OPTION_ARG_FILENAME, &label,
     "Measure each pull request with this label; '' for none", "NAME"},
    {"path", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths,
     "Measure each that changes such a file (repeatable); '' for none", "GLOB"},
    {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, "Let an inconclusive row spoil the status", NULL},
    {"no-strict", 0, 0, G_OPTION_ARG_NONE, &no_strict, "Undo --strict", NULL},
    {NULL},
};

/* An option that is absent keeps its setting, and an empty one clears it. */
static bool take_text(json_t *settings, const char *name, const char *text, GError **error) {
    if (text && !*text)
        json_object_del(settings, name);
    else if (text && (!g_regex_match_simple("^[^\\x00-\\x1f]+\\z", text, G_REGEX_RAW, 0) ||
                      json_object_set_new(settings, name, json_string(text))))
        return error_set(error, ERROR_INPUT, "--%s must be one line of UTF-8", name);
    return true;
}

static bool take_settings(json_t *settings, GError **error) {
    if (strict || no_strict)
        json_object_set_new(settings, "strict", json_boolean(!no_strict));
    if (paths)
        json_object_set_new(settings, "path", json_array());
    for (char **path = paths; path && *path; path++) {
        g_autofree char *glob = g_canonicalize_filename(*path, "/");
        if (glob[1])
            json_array_append_new(json_object_get(settings, "path"), json_text_or_null(glob + 1));
    }
    if (token_file)
        json_object_del(settings, "app-id");
    return take_text(settings, "repository", repository, error) &&
           take_text(settings, "url", url, error) && take_text(settings, "app-id", app_id, error) &&
           take_text(settings, "label", label, error);
}

static bool take_file(json_t *into, const char *name, const char *path, GError **error) {
    g_autofree char *option = g_strconcat(name, "-file", NULL);
    g_autofree char *text = path ? command_read_secret(option, path, error) : NULL;
    return !path || (text && !json_object_set_new(into, name, json_string(text)));
}

/* An export leaves out the credentials and the secret. */
static bool lacks_secrets(const json_t *forge) {
    return !json_object_size(json_object_get(forge, "credentials"));
}

static bool take_secrets(json_t *forge, GError **error) {
    if (lacks_secrets(forge)) {
        json_object_del(forge, "credentials");
        json_object_del(forge, "secret");
    }
    if (!g_strcmp0(secret_file, "-") &&
        (!g_strcmp0(token_file, "-") || !g_strcmp0(app_key_file, "-")))
        return error_set(error, ERROR_INPUT, "only one of the files can be standard input");
    if (token_file || app_key_file)
        json_object_set_new(forge, "credentials", json_object());
    json_t *credentials = json_object_get(forge, "credentials");
    if (!take_file(credentials, "token", token_file, error) ||
        !take_file(credentials, "app-key", app_key_file, error) ||
        !take_file(forge, "secret", secret_file, error))
        return false;
    if (!credentials)
        return error_set(error, ERROR_INPUT, "give --token-file, or --app-id and --app-key-file");
    const char *secret = query_column(forge, "secret");
    return (secret && strlen(secret) >= LEAST_SECRET_BYTES && !strpbrk(secret, "\r\n")) ||
           error_set(error, ERROR_INPUT,
                     "--secret-file must hold the webhook's secret, one line of %d characters or "
                     "more; `openssl rand -hex 32` makes one",
                     LEAST_SECRET_BYTES);
}

static bool differs(const json_t *settings, const char *name, const char *given,
                    const char *usual) {
    const char *stored = query_column(settings, name);
    return settings && given && g_ascii_strcasecmp(given, stored ? stored : usual) != 0;
}

static bool set(const char *project, GError **error) {
    g_autoptr(Storage) storage =
        command_check_name("project", project, error) ? storage_open(CLUSTER_VISIT, error) : NULL;
    g_autoptr(json_t) forge =
        storage ? query_row(storage->connection, "bot/find-forge", VALUES(project), error) : NULL;
    if (!forge)
        return false;
    json_t *settings = json_object_get(forge, "settings");
    /* The credentials, and the numbers of the pull requests, belong to the old place. */
    if (differs(settings, "url", url, FORGE_DEFAULT_URL) ||
        differs(settings, "repository", repository, ""))
        return error_set(error, ERROR_INPUT,
                         "project %s has another repository or --url; first run `tiperf-server "
                         "forge remove %s`",
                         project, project);
    if (!settings && !repository)
        return error_set(error, ERROR_INPUT, "give --repository OWNER/NAME");
    if (!settings)
        forge = json_pack("{so}", "settings", settings = json_object());
    if (!take_settings(settings, error) || !take_secrets(forge, error))
        return false;
    const json_t *credentials = json_object_get(forge, "credentials");
    g_autoptr(Forge) client = settings_connect(settings, credentials, error);
    const char *login = client && forge_check(client, error) ? forge_login(client, error) : NULL;
    g_autofree char *settings_text = query_json(settings);
    g_autofree char *credentials_text = query_json(credentials);
    if (!login ||
        !query_run(storage->connection, "bot/set-forge",
                   VALUES(project, settings_text, credentials_text, query_column(forge, "secret")),
                   error))
        return false;
    g_autofree char *shown = g_strescape(login, NULL);
    printf(
        "The bot writes to %s as %s. Send that repository's pull request and comment webhooks to "
        "this server's /hooks/github.\n",
        query_column(settings, "repository"), shown);
    return true;
}

static json_t *find(const Storage *storage, const char *project, GError **error) {
    if (!storage || !command_check_name("project", project, error))
        return NULL;
    json_t *forge = query_row(storage->connection, "bot/find-forge", VALUES(project), error);
    if (!json_is_null(forge))
        return forge;
    error_set(error, ERROR_INPUT, "project %s has no forge; see `tiperf-server forge set --help`",
              project);
    return NULL;
}

static void print_lines(const char *name, const json_t *value) {
    for (size_t i = 0; i < json_array_size(value); i++)
        print_lines(name, json_array_get(value, i));
    if (json_is_string(value) || json_is_true(value))
        printf("%-12s %s\n", name, json_is_true(value) ? "yes" : json_string_value(value));
}

static bool show(const char *project, GError **error) {
    g_autoptr(Storage) storage = storage_open(CLUSTER_VISIT, error);
    g_autoptr(json_t) forge = find(storage, project, error);
    if (!forge)
        return false;
    for (const GOptionEntry *option = options; option->long_name; option++)
        print_lines(option->long_name,
                    json_object_get(json_object_get(forge, "settings"), option->long_name));
    print_lines("runner", json_object_get(forge, "takers"));
    if (!json_array_size(json_object_get(forge, "takers")))
        printf("%-12s none; start `tiperf work` with pull-requests = yes\n", "runner");
    if (lacks_secrets(forge))
        printf(
            "%-12s paused since its import; give `forge set` the credentials and --secret-file\n",
            "trouble");
    print_lines("trouble", json_object_get(forge, "troubles"));
    return true;
}

static bool remove_forge(const char *project, GError **error) {
    g_autoptr(Storage) storage = storage_open(CLUSTER_VISIT, error);
    g_autoptr(json_t) forge = find(storage, project, error);
    return forge && query_script(storage->connection, "BEGIN", error) &&
           rounds_cancel_jobs(storage->connection, "bot/remove-forge", VALUES(project), error) &&
           query_script(storage->connection, "COMMIT", error);
}

const Command command_forge_set = {
    "forge set", "PROJECT", "Connect a project to its repository's pull requests",
    options,     true,      set};
const Command command_forge_show = {
    "forge show", "PROJECT", "Show the connection, and what is wrong with it", NULL, true, show};
const Command command_forge_remove = {
    "forge remove", "PROJECT", "Forget the connection and its credentials",
    NULL,           true,      remove_forge};
