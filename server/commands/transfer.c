#include "server/transfer/transfer.h"
#include "server/commands/command.h"
#include "server/commands/storage.h"

#include <unistd.h>

static bool export_project(const char *name, GError **error) {
    if (isatty(STDOUT_FILENO))
        return error_set(error, ERROR_INPUT, "the export goes to standard output; add > FILE");
    g_autoptr(Storage) storage =
        command_check_name("project", name, error) ? storage_open(CLUSTER_VISIT, error) : NULL;
    return storage && transfer_export(storage->connection, name, stdout, error);
}

static bool import_project(const char *name, GError **error) {
    if (isatty(STDIN_FILENO))
        return error_set(error, ERROR_INPUT, "the export comes from standard input; add < FILE");
    g_autoptr(Storage) storage =
        command_check_name("project", name, error) ? storage_open(CLUSTER_VISIT, error) : NULL;
    return storage && transfer_import(storage->connection, name, stdin, error);
}

const Command command_project_export = {
    "project export", "NAME", "Write a whole project to standard output", NULL, true,
    export_project};
const Command command_project_import = {
    "project import", "NAME", "Make a project from an export on standard input", NULL, true,
    import_project};
