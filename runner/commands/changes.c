#include "core/history/table_changes.h"
#include "runner/commands/commands.h"
#include "runner/commands/history_file.h"
#include "runner/commands/input.h"
#include "runner/commands/output.h"
#include "runner/commands/plan.h"

static char *threshold_option;

static const GOptionEntry entries[] = {
    {"threshold", 0, 0, G_OPTION_ARG_FILENAME, &threshold_option,
     "The least change that matters, as 10% or 2x (5%)", "SIZE"},
    HISTORY_FILE_ENTRIES,
    {NULL},
};

static Status execute(const Options *options, GError **error) {
    double threshold = threshold_option ? plan_ratio(threshold_option) : HISTORY_THRESHOLD;
    if (!threshold) {
        error_set(error, ERROR_INPUT, "--threshold %s is not a change; write it as 10%% or 2x",
                  threshold_option);
        return STATUS_USAGE;
    }
    g_autoptr(GBytes) content = input_read(options->operands[0], error);
    g_autoptr(HistoryTable) table =
        content ? history_file_read(options->operands[0], content, error) : NULL;
    if (!table)
        return STATUS_USAGE;
    g_auto(HistoryChanges) found = history_changes_find(table, threshold);
    g_autofree char *text = history_changes_text(&found, output_wants_colour(options));
    output_text(options, text);
    g_autoptr(json_t) json = history_changes_json(&found);
    output_json(options, json, error);
    if (found.regressed)
        return STATUS_REGRESSED;
    return found.short_series == table->series->len ? STATUS_INCOMPLETE : STATUS_OK;
}

const Command command_changes = {
    {"changes", "FILE", 1, 1, OPTIONS_JSON, "Find the steps in a CSV history", entries}, execute};
