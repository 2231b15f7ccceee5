#include "core/commit.h"
#include "core/report/markup.h"
#include "core/report/table.h"
#include "runner/commands/commands.h"
#include "runner/commands/output.h"
#include "runner/commands/reports.h"
#include "runner/commands/saved.h"

static char *commit;
static int expected;
static gboolean strict;

// clang-format off
static const GOptionEntry entries[] = {
    REPORTS_ENTRIES,
    {"head-repository", 0, 0, G_OPTION_ARG_INT64, &reports.posting.head_repository, "Post only to a pull request from the repository with this id", "ID"},
    {"commit", 0, 0, G_OPTION_ARG_STRING, &commit, "The head's full id; a result of another commit counts as failed", "ID"},
    {"expect", 0, 0, G_OPTION_ARG_INT, &expected, "How many results there should be; each that is missing counts as failed", "N"},
    {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, "Exit with 3 if a row is inconclusive", NULL},
    {NULL},
};
// clang-format on

static bool check_options(const Options *options, GError **error) {
    if (expected < 0 || expected > SAVED_MAX_FILES)
        return error_set(error, ERROR_INPUT, "--expect takes a number from 1 to %d",
                         SAVED_MAX_FILES);
    if (!options->operands && !expected)
        return error_set(error, ERROR_INPUT,
                         "report takes FILE..., which `tiperf compare --json FILE` writes; see "
                         "`tiperf report --help`");
    if (commit && !commit_is_id(commit))
        return error_set(error, ERROR_INPUT,
                         "--commit takes a full id, as `git rev-parse HEAD` prints it");
    return reports_check(options, error);
}

static void print_line(const Options *options, const char *prefix, const char *text) {
    g_autofree char *line = g_strconcat(prefix, text, NULL);
    g_autoptr(GString) out = g_string_new(NULL);
    table_render_line(line, TONE_PLAIN, false, out);
    output_text(options, out->str);
}

static void print_parts(const Options *options, const Findings *findings) {
    for (size_t i = 0; i < findings->count; i++) {
        const ReportPart *part = &findings->parts[i];
        if (findings->count > 1)
            print_line(options, "== ", part->label);
        if (part->run)
            output_report(options, part->run);
        else
            print_line(options, "Not measured: ", part->error);
        if (findings->count > 1)
            output_text(options, "\n");
    }
    if (findings->count > 1)
        print_line(options, "", findings->description);
}

static Status execute(const Options *options, GError **error) {
    g_autoptr(Saved) saved = check_options(options, error)
                                 ? saved_read(options->operands, expected, commit, error)
                                 : NULL;
    if (!saved)
        return STATUS_USAGE;
    size_t count;
    const ReportPart *parts = saved_parts(saved, &count);
    g_autoptr(Findings) findings = findings_new(parts, count, strict);
    print_parts(options, findings);
    reports_send(findings, saved_commit(saved), error);
    return findings->status;
}

const Command command_report = {{"report", "FILE...", 0, SAVED_MAX_FILES, 0,
                                 "Join saved comparisons in one report, and write or post it",
                                 entries},
                                execute};
