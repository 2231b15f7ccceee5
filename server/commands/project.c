#include "server/commands/command.h"
#include "server/commands/storage.h"
#include "server/database/query.h"

static gboolean make_public;
static gboolean make_private;
static char *webhook_file;
static gboolean no_webhook;

static const GOptionEntry options[] = {
    {"public", 0, 0, G_OPTION_ARG_NONE, &make_public, "Let anyone read its results", NULL},
    {"private", 0, 0, G_OPTION_ARG_NONE, &make_private, "Ask every reader for a token", NULL},
    {"webhook-file", 0, 0, G_OPTION_ARG_FILENAME, &webhook_file,
     "Announce alerts at the address in this file; - is standard input", "FILE"},
    {"no-webhook", 0, 0, G_OPTION_ARG_NONE, &no_webhook, "Stop announcing them", NULL},
    {NULL},
};

static char *read_webhook(GError **error) {
    g_autofree char *address = command_read_secret("webhook-file", webhook_file, error);
    if (!address ||
        (g_str_is_ascii(address) && g_regex_match_simple("^https?://\\S+\\z", address, 0, 0)))
        return g_steal_pointer(&address);
    error_set(error, ERROR_INPUT, "%s must hold one http:// or https:// address", webhook_file);
    return NULL;
}

static bool set(const char *name, GError **error) {
    bool sets_access = make_public || make_private;
    if ((make_public && make_private) || (webhook_file && no_webhook) ||
        !(sets_access || webhook_file || no_webhook))
        return error_set(
            error, ERROR_INPUT,
            "give either --public or --private, or either --webhook-file or --no-webhook");
    g_autofree char *webhook =
        webhook_file ? read_webhook(error) : g_strdup(no_webhook ? "" : NULL);
    if ((webhook_file && !webhook) || !command_check_name("project", name, error))
        return false;
    g_autoptr(Storage) storage = storage_open(CLUSTER_VISIT, error);
    return storage &&
           query_run(storage->connection, "projects/set",
                     VALUES(name, sets_access ? query_flag(make_public) : NULL, webhook), error);
}

const Command command_project_set = {
    "project set", "NAME", "Set who may read a project, and its webhook", options, true, set};
