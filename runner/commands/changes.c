#include "runner/commands/commands.h"

static Status execute(const Options *options G_GNUC_UNUSED, GError **error) {
    error_set(error, ERROR_INPUT, "changes is not built yet");
    return STATUS_USAGE;
}

const Command command_changes = {{"changes", "", 0, 0, 0, "Find the steps in a CSV history"},
                                 execute};
