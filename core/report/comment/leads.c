/* What helps to find the cause: growth in words, the functions, and a command. */
#include "core/profile/culprits.h"
#include "core/report/command.h"
#include "core/report/comment/sections.h"
#include "core/report/figures.h"
#include "core/report/markup.h"

#include <string.h>

enum {
    SHOWN_GROWTHS = 5,
    SHOWN_PROFILES = 3,
    SHOWN_CULPRITS = 3,
    SHOWN_COMMANDS = 3,
    COMMAND_WORKLOADS = 5,
    MAX_COMMAND_BYTES = 8000,
};

static void add_workload(const Draft *draft, const Finding *finding) {
    markup_code(draft->out, finding->comparison.head.trial->name);
    if (draft_label(draft, finding->part)) {
        g_string_append(draft->out, " in ");
        markup_code(draft->out, finding->part->label);
    }
}

/* The words are ours, but for the axis, which comes from the run. */
static void add_growth(const Draft *draft, const Finding *finding) {
    const char *axis = finding->comparison.head.trial->axis;
    g_autoptr(GString) code = g_string_new(NULL);
    markup_code(code, axis ? axis : "size");
    Trial trial = *finding->comparison.head.trial;
    trial.axis = code->str;
    Comparison comparison = finding->comparison;
    comparison.head.trial = &trial;
    g_autofree char *words = figures_growth_in_words(&comparison);
    g_string_append(draft->out, "**Growth:** the cost of ");
    add_workload(draft, finding);
    g_string_append_printf(draft->out, " %s.\n\n", words);
}

void section_growth(Draft *draft) {
    const GArray *rows = draft->findings->rows;
    for (guint i = 0, shown = 0; i < rows->len && shown < SHOWN_GROWTHS; i++) {
        const Finding *finding = &g_array_index(rows, Finding, i);
        if (!finding_changed_growth(finding))
            continue;
        shown++;
        if (draft_takes(draft, PIECE_CULPRITS))
            add_growth(draft, finding);
    }
}

static void add_culprits(const Draft *draft, const Finding *finding) {
    GString *out = draft->out;
    const Profile *profile = finding->comparison.head.trial->profile;
    g_autoptr(GArray) culprits = culprits_rank(profile);
    g_string_append_printf(out, "**Where the time %s** in ",
                           profile->improved ? "is saved" : "goes");
    add_workload(draft, finding);
    if (profile->size)
        g_string_append_printf(out, " at size %d", profile->size);
    g_string_append(out,
                    culprits->len ? ", for each operation:\n\n" : ": no function stands out.\n");
    for (guint i = 0; i < MIN(culprits->len, SHOWN_CULPRITS); i++) {
        const Culprit *culprit = &g_array_index(culprits, Culprit, i);
        g_autofree char *base = figures_cost(culprit->base, METRIC_TIME);
        g_autofree char *head = figures_cost(culprit->head, METRIC_TIME);
        g_string_append(out, "- ");
        markup_code(out, culprit->function);
        g_string_append_printf(out, ": %s → %s\n", base, head);
    }
    g_string_append_c(out, '\n');
}

void section_culprits(Draft *draft) {
    const GArray *rows = draft->findings->rows;
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < rows->len && g_hash_table_size(shown) < SHOWN_PROFILES; i++) {
        const Finding *finding = &g_array_index(rows, Finding, i);
        if (culprits_known(&finding->comparison) &&
            g_hash_table_add(shown, (void *)finding->comparison.head.trial) &&
            draft_takes(draft, PIECE_CULPRITS))
            add_culprits(draft, finding);
    }
}

static bool is_worth_measuring(const Finding *finding, bool strict) {
    return finding_is_bad(finding, strict) ||
           (finding->comparison.suspect && comparison_is_worse(&finding->comparison));
}

/* The rows that are worth measuring again, in the part's most striking workloads. */
static GPtrArray *rows_to_reproduce(const Findings *findings, const ReportPart *part) {
    GPtrArray *rows = g_ptr_array_new();
    g_autoptr(GHashTable) trials = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < findings->rows->len; i++) {
        Finding *finding = &g_array_index(findings->rows, Finding, i);
        const Comparison *comparison = &finding->comparison;
        if (finding->part != part || !is_worth_measuring(finding, findings->strict))
            continue;
        if (g_hash_table_size(trials) < COMMAND_WORKLOADS)
            g_hash_table_add(trials, (void *)comparison->head.trial);
        if (g_hash_table_contains(trials, comparison->head.trial))
            g_ptr_array_add(rows, &finding->comparison);
    }
    return rows;
}

static bool add_command(Draft *draft, const ReportPart *part) {
    g_autoptr(GPtrArray) rows = rows_to_reproduce(draft->findings, part);
    /* A fork's commit is on no branch, so a fetch of the repository would not bring it. */
    bool in_clone = draft->links->repository &&
                    (part->run->purpose == PURPOSE_PULL || command_is_local(run_head(part->run)));
    g_autofree char *command = rows->len ? command_reproduce_run(part->run, rows, in_clone) : NULL;
    if (!command || !draft_takes(draft, PIECE_COMMAND))
        return command != NULL;
    g_string_append(draft->out, "**To reproduce**");
    if (draft_label(draft, part)) {
        g_string_append_c(draft->out, ' ');
        markup_code(draft->out, part->label);
    }
    if (strlen(command) > MAX_COMMAND_BYTES) {
        g_string_append(draft->out, ": the command is too long to show.\n\n");
        return true;
    }
    if (in_clone)
        g_string_append(draft->out, ", in a clone that has both commits");
    if (part->run->purpose == PURPOSE_PULL)
        g_string_append(draft->out, " (this runs the pull request's code, with no sandbox)");
    g_string_append(draft->out, ":\n\n");
    g_autofree char *line = g_strconcat(command, "\n", NULL);
    markup_block(draft->out, "sh", line);
    return true;
}

void section_commands(Draft *draft) {
    const GArray *rows = draft->findings->rows;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0, shown = 0; i < rows->len && shown < SHOWN_COMMANDS; i++) {
        const Finding *finding = &g_array_index(rows, Finding, i);
        if (is_worth_measuring(finding, draft->findings->strict) &&
            g_hash_table_add(seen, (void *)finding->part))
            shown += add_command(draft, finding->part);
    }
}
