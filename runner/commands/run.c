#include "runner/commands/commands.h"
#include "runner/commands/output.h"

static Status execute(const Options *options, GError **error) {
    g_autoptr(Contender) contender = options_contender(options, options->operands[0], NULL, error);
    g_autoptr(Run) run = options_new_run(options);
    if (!contender || !measure(&options->plan, NULL, contender, run, error))
        return STATUS_INCOMPLETE;
    return output_run(options, run, error);
}

const Command command_run = {
    {"run", "JDK", 1, 1, OPTIONS_MEASURING, "Measure what each operation costs on one JDK"},
    execute};
