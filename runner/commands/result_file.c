#include "runner/commands/result_file.h"

#include "core/run/document.h"
#include "core/run/join.h"
#include "runner/workloads/catalogue.h"

#include <stdio.h>

bool result_file_is(const char *operand) {
    g_autofree char *lower = g_ascii_strdown(operand, -1);
    if (g_str_has_suffix(lower, ".json"))
        return !g_file_test(operand, G_FILE_TEST_IS_DIR);
    FILE *file = g_file_test(operand, G_FILE_TEST_IS_REGULAR) ? fopen(operand, "re") : NULL;
    bool is_object = file && fgetc(file) == '{';
    if (file)
        fclose(file);
    return is_object;
}

static Run *read_run(const char *path, GError **error) {
    if (!result_file_is(path)) {
        error_set(error, ERROR_INPUT,
                  "%s is not a result file, and the other operand is; compare two JDKs, or two "
                  "files that `tiperf run --json` wrote",
                  path);
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, &cause);
    const char *text = file ? g_mapped_file_get_contents(file) : NULL;
    Run *run =
        file ? document_parse(text ? text : "", g_mapped_file_get_length(file), &cause) : NULL;
    if (!run)
        error_set(error, ERROR_INPUT, "%s: %s", path, cause->message);
    return run;
}

/* Leaves the rows that the options ask for, with their thresholds. */
static void narrow(Run *run, const Options *options) {
    const Plan *plan = &options->plan;
    for (guint i = run->workloads->len; i-- > 0;) {
        Trial *trial = run->workloads->pdata[i];
        for (guint j = trial->rows->len; j-- > 0;) {
            Row *row = trial->rows->pdata[j];
            if (plan->thresholds[row->metric])
                row->threshold = plan->thresholds[row->metric];
            if (!measure_wants(plan, row->metric))
                run_remove_row(trial, row);
        }
        if (!trial->rows->len ||
            !catalogue_matches((const char *const *)options->only, trial->name))
            run_remove_trial(run, trial);
    }
}

Run *result_file_join(const Options *options, GError **error) {
    if (options->arguments || options->base_arguments || options->head_arguments ||
        options->suites || options->plan.size || options->agent || options->explain) {
        error_set(error, ERROR_INPUT,
                  "result files are measured already; choose among their rows with --only, "
                  "--metric and --threshold alone");
        return NULL;
    }
    g_autoptr(Run) base = read_run(options->operands[0], error);
    g_autoptr(Run) head = base ? read_run(options->operands[1], error) : NULL;
    if (!head)
        return NULL;
    narrow(base, options);
    narrow(head, options);
    return join_runs(base, head, error);
}
