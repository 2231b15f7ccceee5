#include "runner/commands/commands.h"

static Status execute(const Options *options G_GNUC_UNUSED, GError **error) {
    error_set(error, ERROR_INPUT, "alerts is not built yet");
    return STATUS_USAGE;
}

const Command command_alerts = {{"alerts", "", 0, 0, 0, "List and triage alerts"}, execute};
