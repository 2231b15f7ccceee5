#include "runner/commands/commands.h"

static Status execute(const Options *options G_GNUC_UNUSED, GError **error) {
    error_set(error, ERROR_INPUT, "import is not built yet");
    return STATUS_USAGE;
}

const Command command_import = {{"import", "", 0, 0, 0, "Post JMH results or a CSV history"},
                                execute};
