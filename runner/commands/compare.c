#include "runner/commands/commands.h"
#include "runner/commands/output.h"
#include "runner/commands/result_file.h"

static Run *measure_subjects(const Options *options, GError **error) {
    if (!options_check_operands(options, error))
        return NULL;
    g_autoptr(Contender) base =
        options_contender(options, options->operands[0], options->base_arguments, error);
    g_autoptr(Contender) head =
        base ? options_contender(options, options->operands[1], options->head_arguments, error)
             : NULL;
    g_autoptr(Run) run = options_new_run(options);
    return head && measure(&options->plan, base, head, run, error) ? g_steal_pointer(&run) : NULL;
}

Status command_compare(const Options *options, GError **error) {
    bool files = result_file_is(options->operands[0]) || result_file_is(options->operands[1]);
    g_autoptr(Run) run =
        files ? result_file_join(options, error) : measure_subjects(options, error);
    return run ? output_run(options, run, error) : STATUS_INCOMPLETE;
}
