#include "server/commands/command.h"
#include "server/commands/storage.h"
#include "server/database/query.h"

enum { MAX_DAYS = 36500 };

static gboolean make_public;
static gboolean make_private;
static char *webhook_file;
static gboolean no_webhook;
static char *thin_after;
static gboolean no_thinning;

static const GOptionEntry options[] = {
    {"public", 0, 0, G_OPTION_ARG_NONE, &make_public, "Let anyone read its results", NULL},
    {"private", 0, 0, G_OPTION_ARG_NONE, &make_private, "Ask every reader for a token", NULL},
    {"webhook-file", 0, 0, G_OPTION_ARG_FILENAME, &webhook_file,
     "Announce alerts at the address in this file; - is standard input", "FILE"},
    {"no-webhook", 0, 0, G_OPTION_ARG_NONE, &no_webhook, "Stop announcing them", NULL},
    {"thin-after", 0, 0, G_OPTION_ARG_FILENAME, &thin_after,
     "Drop the raw samples and profiles of runs older than this", "DAYS"},
    {"no-thinning", 0, 0, G_OPTION_ARG_NONE, &no_thinning,
     "Keep them for ever, which is the default", NULL},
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

static bool check_choices(GError **error) {
    int access = make_public + make_private, webhook = (webhook_file != NULL) + no_webhook,
        thinning = (thin_after != NULL) + no_thinning;
    return MAX(access, MAX(webhook, thinning)) == 1 ||
           error_set(error, ERROR_INPUT,
                     "give either --public or --private, either --webhook-file or --no-webhook, "
                     "or either --thin-after or --no-thinning");
}

static bool set(const char *name, GError **error) {
    if (!check_choices(error))
        return false;
    gint64 days = 0;
    if (thin_after && !g_ascii_string_to_signed(thin_after, 10, 1, MAX_DAYS, &days, NULL))
        return error_set(error, ERROR_INPUT,
                         "--thin-after takes whole days from 1 to %d, such as 90", MAX_DAYS);
    g_autofree char *webhook =
        webhook_file ? read_webhook(error) : g_strdup(no_webhook ? "" : NULL);
    if ((webhook_file && !webhook) || !command_check_name("project", name, error))
        return false;
    g_autoptr(Storage) storage = storage_open(CLUSTER_VISIT, error);
    return storage &&
           query_run(storage->connection, "projects/set",
                     VALUES(name, make_public || make_private ? query_flag(make_public) : NULL,
                            webhook, thin_after || no_thinning ? NUMBER(days) : NULL),
                     error);
}

const Command command_project_set = {
    "project set",
    "NAME",
    "Set who may read a project, its webhook, and how long it keeps raw samples",
    options,
    true,
    set};
