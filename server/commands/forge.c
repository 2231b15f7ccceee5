#include "server/commands/command.h"

static bool refuse(const char *project G_GNUC_UNUSED, GError **error) {
    return error_set(error, ERROR_INPUT, "this command is not built yet");
}

const Command command_forge_set = {"forge set", "PROJECT", "Connect a project to a repository",
                                   NULL,        true,      refuse};
const Command command_forge_show = {"forge show", "PROJECT", "Show how it is connected",
                                    NULL,         true,      refuse};
const Command command_forge_remove = {"forge remove", "PROJECT", "Disconnect it",
                                      NULL,           true,      refuse};
