#include "server/commands/command.h"
#include "server/commands/storage.h"
#include "server/database/query.h"

static gboolean make_public;
static gboolean make_private;

static const GOptionEntry options[] = {
    {"public", 0, 0, G_OPTION_ARG_NONE, &make_public, "Let anyone read its results", NULL},
    {"private", 0, 0, G_OPTION_ARG_NONE, &make_private, "Ask every reader for a token", NULL},
    {NULL},
};

static bool set(const char *name, GError **error) {
    if (make_public == make_private)
        return error_set(error, ERROR_INPUT, "give either --public or --private");
    if (!command_check_name("project", name, error))
        return false;
    g_autoptr(Storage) storage = storage_open(CLUSTER_VISIT, error);
    return storage && query_run(storage->connection, "projects/set",
                                VALUES(name, query_flag(make_public)), error);
}

const Command command_project_set = {"project set", "NAME", "Make a project public or private",
                                     options,       true,   set};
