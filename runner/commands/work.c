#include "runner/commands/commands.h"

static Status execute(const Options *options G_GNUC_UNUSED, GError **error) {
    error_set(error, ERROR_INPUT, "work is not built yet");
    return STATUS_USAGE;
}

const Command command_work = {{"work", "", 0, 0, 0, "Take the server's jobs"}, execute};
