#include "runner/commands/result_file.h"

#include "core/jmh/jmh.h"
#include "core/run/document.h"
#include "core/run/join.h"
#include "runner/commands/input.h"
#include "runner/workloads/catalogue.h"

#include <sys/stat.h>

static bool has_suffix(const char *path, const char *suffix) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, suffix);
}

static bool is_named_like_csv(const char *path) {
    return has_suffix(path, ".csv") || has_suffix(path, ".scsv");
}

/* A regular file is mapped, since it may be a JDK's archive of which only the start matters. */
static GBytes *contents(const char *path, GError **error) {
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, false, NULL) : NULL;
    return file && g_mapped_file_get_length(file) ? g_mapped_file_get_bytes(file)
                                                  : input_read(path, error);
}

bool result_file_is(const char *operand) {
    struct stat status = {0};
    if (stat(operand, &status) == 0 && !S_ISREG(status.st_mode))
        return !S_ISDIR(status.st_mode);
    if (g_str_equal(operand, "-") || has_suffix(operand, ".json") || is_named_like_csv(operand))
        return true;
    g_autoptr(GBytes) bytes = status.st_size ? contents(operand, NULL) : NULL;
    size_t length = 0;
    const char *text = bytes ? g_bytes_get_data(bytes, &length) : "";
    return document_first_character(text, length) == '{' || jmh_is(text, length);
}

static void label_jmh(Run *run, const char *path, const Options *options) {
    run->project = g_strdup(RUN_DEFAULT_PROJECT);
    run->branch = g_strdup(RUN_DEFAULT_BRANCH);
    run->configuration = g_strdup(RUN_DEFAULT_CONFIGURATION);
    run->machine = g_strdup(options->machine ? options->machine : "unknown");
    Subject *subject = run_head(run);
    g_free(subject->name);
    subject->name = subject->version
                        ? g_strdup_printf("%s (%s)", input_name(path), subject->version)
                        : g_strdup(input_name(path));
}

static Run *parse(const char *path, GBytes *bytes, const Options *options, GError **error) {
    size_t length;
    const char *text = g_bytes_get_data(bytes, &length);
    if (!jmh_is(text, length) && !is_named_like_csv(path))
        return document_parse_saved(text, length, error);
    Run *run = jmh_read(text, length, error);
    if (run)
        label_jmh(run, path, options);
    return run;
}

static Run *read_run(const char *path, const Options *options, GError **error) {
    if (!result_file_is(path)) {
        error_set(error, ERROR_INPUT,
                  "%s is not a result file, and the other operand is; compare two JDKs, two files "
                  "that tiperf wrote with --json, or two that JMH wrote with -rf json",
                  path);
        return NULL;
    }
    g_autoptr(GBytes) bytes = contents(path, error);
    Run *run = bytes ? parse(path, bytes, options, error) : NULL;
    if (bytes && !run)
        g_prefix_error(error, "%s: ", input_name(path));
    return run;
}

static bool narrow_trial(Trial *trial, const void *data) {
    const Options *options = data;
    const Plan *plan = &options->plan;
    for (guint i = trial->rows->len; i-- > 0;) {
        Row *row = trial->rows->pdata[i];
        if (plan->thresholds[row->metric])
            row->threshold = plan->thresholds[row->metric];
        if (!measure_wants(plan, row->metric))
            run_remove_row(trial, row);
    }
    return trial->rows->len && catalogue_matches((const char *const *)options->only, trial->name);
}

/* Leaves the rows that the options ask for, with their thresholds. */
static Run *read_rows(const char *path, const Options *options, GError **error) {
    g_autoptr(Run) run = read_run(path, options, error);
    if (!run)
        return NULL;
    run_keep_trials(run, narrow_trial, options);
    if (run->workloads->len)
        return g_steal_pointer(&run);
    error_set(error, ERROR_INPUT, "%s has no row that --only and --metric leave", input_name(path));
    return NULL;
}

Run *result_file_join(const Options *options, GError **error) {
    if (options->arguments || options->base_arguments || options->head_arguments ||
        options->suites || options->plan.size || options->agent || options->explain) {
        error_set(error, ERROR_INPUT,
                  "result files are measured already; choose among their rows with --only, "
                  "--metric and --threshold alone");
        return NULL;
    }
    g_autoptr(Run) base = read_rows(options->operands[0], options, error);
    g_autoptr(Run) head = base ? read_rows(options->operands[1], options, error) : NULL;
    return head ? join_runs(base, head, error) : NULL;
}
