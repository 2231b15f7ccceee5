#include "runner/bisect/result.h"
#include "runner/commands/commands.h"
#include "runner/commands/output.h"

static Status report_unchanged(const Options *options, const Run *run, GError **error) {
    Status status = output_report(options, run);
    output_text(options, "\nNothing regressed from GOOD to BAD, so there is nothing to bisect.\n");
    g_autoptr(json_t) json = result_unchanged_json(run);
    output_json(options, json, error);
    return status;
}

static bool report_answer(const Options *options, const Bisection *bisection, const Answer *answer,
                          GError **error) {
    g_autofree char *text = result_text(bisection, answer, options, output_wants_colour(options));
    g_autoptr(json_t) json = result_json(bisection, answer, options);
    output_text(options, text);
    return output_json(options, json, error);
}

static Status execute(const Options *options, GError **error) {
    if (options->base_arguments || options->head_arguments) {
        error_set(error, ERROR_INPUT,
                  "bisect gives every revision the same arguments; use --arg in place of "
                  "--base-arg and --head-arg");
        return STATUS_USAGE;
    }
    g_auto(Bisection) bisection = {&options->plan, options_setup(options), !options->no_explain};
    g_autoptr(Run) unchanged = NULL;
    if (!options_check_operands(options, error) ||
        !course_open(&bisection.course, options->operands, error) ||
        !step_begin(&bisection, &unchanged, error))
        return STATUS_INCOMPLETE;
    if (unchanged)
        return report_unchanged(options, unchanged, error);
    g_auto(Answer) answer = {0};
    if (hunt(&bisection, &answer, error) && report_answer(options, &bisection, &answer, error))
        journal_remove(&bisection.journal);
    return STATUS_REGRESSED;
}

const Command command_bisect = {
    {"bisect", "GOOD BAD", 2, G_MAXUINT, OPTIONS_MEASURING | OPTIONS_PAIR | OPTIONS_BISECT,
     "Find the first commit that regressed, or the first JDK of a longer list"},
    execute};
