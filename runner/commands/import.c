#include "core/report/link.h"
#include "core/run/document.h"
#include "runner/commands/commands.h"
#include "runner/commands/history_file.h"
#include "runner/commands/input.h"
#include "runner/commands/output.h"
#include "runner/import/history.h"
#include "runner/import/results.h"

static GStrv revisions;
static gboolean replace;

// clang-format off
static const GOptionEntry entries[] = {
    {"revision", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &revisions, "The revision that JMH or a saved run measured; twice for a comparison", "NAME"},
    {"replace", 0, 0, G_OPTION_ARG_NONE, &replace, "The history corrects values or directions that were imported before", NULL},
    HISTORY_FILE_ENTRIES,
    {NULL},
};
// clang-format on

static bool report(const Options *options, const Client *client, const Run *run, const char *what,
                   const json_t *receipt, GError **error) {
    g_autofree char *page = link_to_project(client_address(client), run->project);
    g_autofree char *text = g_strdup_printf("%sBranch %s, machine %s, configuration %s: %s\n", what,
                                            run->branch, run->machine, run->configuration, page);
    output_text(options, text);
    return output_json(options, receipt, error);
}

static bool check_run_options(GError **error) {
    if (!options_check_revisions(revisions, error))
        return false;
    const HistoryFileOptions *history = &history_file_options;
    return !(replace || history->decimal || history->higher || history->newest_first) ||
           error_set(error, ERROR_INPUT,
                     "--replace, --decimal, --higher-is-better and --newest-first are for CSV "
                     "histories alone");
}

static bool post_run(const Options *options, const ImportLabels *labels, GBytes *content,
                     GError **error) {
    if (!check_run_options(error))
        return false;
    g_autoptr(Run) run =
        import_run(g_bytes_get_data(content, NULL), g_bytes_get_size(content), labels, error);
    if (!run) {
        g_prefix_error(error, "%s: ", input_name(options->operands[0]));
        return false;
    }
    g_autoptr(Client) client = client_new(error);
    g_autofree char *document = document_to_text(run);
    g_autoptr(json_t) receipt = NULL;
    if (!client || client_post_run(client, document, &receipt, error) != POST_STORED)
        return false;
    g_autofree char *what = g_strdup_printf(
        "Results of revision %s: %u %s\n", run_head(run)->revision->name, run->workloads->len,
        json_is_true(json_object_get(receipt, "duplicate")) ? "there already" : "added");
    return report(options, client, run, what, receipt, error);
}

static bool post_history(const Options *options, const ImportLabels *labels, GBytes *content,
                         GError **error) {
    g_autoptr(HistoryTable) table = history_file_read(options->operands[0], content, error);
    if (!table)
        return false;
    if (revisions)
        return error_set(error, ERROR_INPUT, "a history names its own revisions; drop --revision");
    g_autoptr(Run) run = run_new();
    import_label(run, labels);
    g_autoptr(Client) client = client_new(error);
    g_autoptr(json_t) sums = client ? import_history(client, run, table, replace, error) : NULL;
    g_autofree char *what = sums ? import_history_text(table, sums) : NULL;
    return sums && report(options, client, run, what, sums, error);
}

static Status execute(const Options *options, GError **error) {
    g_autoptr(GBytes) content = input_read(options->operands[0], error);
    if (!content)
        return STATUS_USAGE;
    ImportLabels labels = {options->project, options->branch, options->machine,
                           options->configuration, revisions};
    bool is_run = import_is_run(g_bytes_get_data(content, NULL), g_bytes_get_size(content));
    return (is_run ? post_run : post_history)(options, &labels, content, error) ? STATUS_OK
                                                                                : STATUS_INCOMPLETE;
}

const Command command_import = {{"import", "FILE", 1, 1, OPTIONS_LABELS | OPTIONS_JSON,
                                 "Post JMH results, a CSV history or a saved run", entries},
                                execute};
