/* The tables of rows: what changed or failed in the open, and the rest folded. */
#include "core/report/comment/sections.h"
#include "core/report/figures.h"
#include "core/report/markup.h"

enum { TOP_CHANGED_ROWS = 12, TOP_BROKEN_ROWS = 5 };

typedef enum { GROUP_CHANGED, GROUP_BROKEN, GROUP_DOUBTFUL, GROUP_UNSUPPORTED, GROUP_SAME } Group;

static Group group_of(const Finding *finding) {
    const Comparison *comparison = &finding->comparison;
    if (comparison->verdict <= VERDICT_IMPROVED)
        return GROUP_CHANGED;
    if (comparison->verdict == VERDICT_FAILED || comparison->lost_support)
        return GROUP_BROKEN;
    if (comparison->verdict == VERDICT_INCONCLUSIVE)
        return GROUP_DOUBTFUL;
    return comparison->verdict == VERDICT_SAME ? GROUP_SAME : GROUP_UNSUPPORTED;
}

static bool has_figures(Group group) {
    return group != GROUP_BROKEN && group != GROUP_UNSUPPORTED;
}

static void add_heading(const Draft *draft, Group group) {
    bool several = draft->findings->count > 1;
    g_string_append_printf(
        draft->out, "%s| Workload | Size | Metric |%s Verdict |\n%s|:--|--:|:--|%s:--|\n",
        several ? "| Run " : "", has_figures(group) ? " Base | Head | Change | Interval |" : "",
        several ? "|:--" : "", has_figures(group) ? "--:|--:|--:|--:|" : "");
}

/* A figure may end in the unit of an imported benchmark, which is a stranger's text. */
static void add_figure(GString *out, const char *figure, bool bold) {
    bool plain = g_regex_match_simple("^[-+0-9./%^nx]*( [a-zA-Z]{1,3}(/[a-z]{1,3})?)?\\z", figure,
                                      G_REGEX_RAW, 0);
    g_string_append(out, bold && *figure ? " **" : " ");
    if (plain)
        g_string_append(out, figure);
    else
        markup_code_in_table(out, figure);
    g_string_append(out, bold && *figure ? "** |" : " |");
}

static void add_row(const Draft *draft, const Finding *finding) {
    GString *out = draft->out;
    const Comparison *comparison = &finding->comparison;
    const Row *row = comparison->head.row;
    g_auto(FindingCells) cells = finding_cells(finding);
    if (draft->findings->count > 1) {
        g_string_append(out, "| ");
        markup_code_in_table(out, finding->part->label ? finding->part->label : "");
        g_string_append_c(out, ' ');
    }
    g_string_append(out, "| ");
    markup_code_in_table(out, comparison->head.trial->name);
    g_string_append(out, " | ");
    if (row->size)
        g_string_append_printf(out, "%d ", row->size);
    g_string_append_printf(out, "| %s |", figures_metric(&comparison->head));
    if (has_figures(group_of(finding))) {
        add_figure(out, cells.base, false);
        add_figure(out, cells.head, false);
        add_figure(out, cells.change, comparison->verdict == VERDICT_REGRESSED);
        g_string_append_printf(out, " %s |", cells.interval);
    }
    g_string_append_printf(out, " %s", verdict_names[comparison->verdict]);
    if (cells.note && !finding_changed_growth(finding)) {
        g_string_append(out, ": ");
        markup_code_in_table(out, cells.note);
    }
    g_string_append(out, " |\n");
}

/* Writes the group's rows from the one numbered `from` to the one before `to`. */
static void add_table(Draft *draft, Group group, int from, int to, Piece piece) {
    const GArray *rows = draft->findings->rows;
    int number = 0, written = 0;
    for (guint i = 0; i < rows->len && number < to; i++) {
        const Finding *finding = &g_array_index(rows, Finding, i);
        if (group_of(finding) != group || number++ < from || !draft_takes(draft, piece))
            continue;
        if (!written++)
            add_heading(draft, group);
        add_row(draft, finding);
    }
    if (written)
        g_string_append_c(draft->out, '\n');
}

void section_top_rows(Draft *draft) {
    add_table(draft, GROUP_CHANGED, 0, TOP_CHANGED_ROWS, PIECE_TOP_ROW);
    add_table(draft, GROUP_BROKEN, 0, TOP_BROKEN_ROWS, PIECE_TOP_ROW);
}

void section_folded_rows(Draft *draft) {
    static const struct {
        Group group;
        int from;
        Piece piece;
        const char *title;
    } folds[] = {
        {GROUP_CHANGED, TOP_CHANGED_ROWS, PIECE_CHANGED_ROW, "more changed"},
        {GROUP_BROKEN, TOP_BROKEN_ROWS, PIECE_CHANGED_ROW, "more failed or lost support"},
        {GROUP_DOUBTFUL, 0, PIECE_DOUBTFUL_ROW, "inconclusive, which is not the same as unchanged"},
        {GROUP_UNSUPPORTED, 0, PIECE_DOUBTFUL_ROW, "unsupported"},
        {GROUP_SAME, 0, PIECE_SAME_ROW, "stayed the same"},
    };
    const GArray *rows = draft->findings->rows;
    for (size_t i = 0; i < G_N_ELEMENTS(folds); i++) {
        int count = -folds[i].from;
        for (guint j = 0; j < rows->len; j++)
            count += group_of(&g_array_index(rows, Finding, j)) == folds[i].group;
        if (count <= 0)
            continue;
        gsize start = draft->out->len;
        g_string_append_printf(draft->out, "<details><summary>%d %s</summary>\n\n", count,
                               folds[i].title);
        gsize empty = draft->out->len;
        add_table(draft, folds[i].group, folds[i].from, G_MAXINT, folds[i].piece);
        if (draft->out->len == empty)
            g_string_truncate(draft->out, start);
        else
            g_string_append(draft->out, "</details>\n\n");
    }
}
