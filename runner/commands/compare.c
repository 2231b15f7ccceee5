#include "runner/commands/commands.h"
#include "runner/commands/output.h"
#include "runner/commands/result_file.h"
#include "runner/profile/explain.h"

static Run *measure_subjects(const Options *options, GError **error) {
    if (!options_check_operands(options, error))
        return NULL;
    g_autoptr(Contender) base =
        options_contender(options, options->operands[0], options->base_arguments, error);
    g_autoptr(Contender) head =
        base ? options_contender(options, options->operands[1], options->head_arguments, error)
             : NULL;
    g_autoptr(Run) run = options_new_run(options);
    if (!head || !measure(&options->plan, base, head, run, error))
        return NULL;
    if (options->explain)
        explain_run(&options->plan, base, head, EXPLAIN_CHANGES, run);
    return g_steal_pointer(&run);
}

static Status execute(const Options *options, GError **error) {
    bool files = result_file_is(options->operands[0]) || result_file_is(options->operands[1]);
    if (files && options->explain) {
        error_set(error, ERROR_INPUT,
                  "--explain profiles running JVMs, so it takes two JDKs and no result file");
        return STATUS_USAGE;
    }
    g_autoptr(Run) run =
        files ? result_file_join(options, error) : measure_subjects(options, error);
    return run ? output_run(options, run, error) : STATUS_INCOMPLETE;
}

const Command command_compare = {{"compare", "BASE HEAD", 2, 2, OPTIONS_MEASURING | OPTIONS_PAIR,
                                  "Compare two JDKs, or two result files"},
                                 execute};
