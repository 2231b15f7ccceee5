#include "runner/commands/commands.h"

static Status execute(const Options *options G_GNUC_UNUSED, GError **error) {
    error_set(error, ERROR_INPUT, "report is not built yet");
    return STATUS_USAGE;
}

const Command command_report = {
    {"report", "", 0, 0, 0, "Write or post the report of saved comparisons"}, execute};
