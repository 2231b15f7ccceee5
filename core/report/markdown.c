#include "core/report/markdown.h"

#include "core/report/comment/sections.h"
#include "core/report/figures.h"
#include "core/report/markup.h"

static const char *symbol(const Findings *findings) {
    if (findings->status == STATUS_REGRESSED)
        return "🔴";
    if (findings->pending)
        return "⏳";
    return findings->status != STATUS_OK || findings->tally.suspects ? "🟡" : "🟢";
}

static const char *advice(const Findings *findings) {
    const Tally *tally = &findings->tally;
    if (findings->errors || tally->rows[VERDICT_FAILED] || tally->lost_support)
        return "**Action needed:** a regression could hide in what did not run. Fix the cause "
               "below, and measure again.";
    if (findings->status != STATUS_OK)
        return "**Action needed:** too little was decided. Measure again, for longer or on a "
               "quieter machine.";
    if (findings->pending)
        return "**No action needed yet.** This comment changes as results arrive.";
    if (tally->suspects)
        return "**Worth another run:** some rows look worse, but had too few forks to be sure.";
    return "**No action needed.**";
}

/* Names the worst row. A growth row's ratio is of another kind, so it stands in only for want of
 * any other. */
static void add_worst(const Draft *draft) {
    const Finding *rows = (const Finding *)draft->findings->rows->data, *worst = rows;
    for (int i = 1; i < draft->findings->tally.rows[VERDICT_REGRESSED]; i++) {
        const Comparison *row = &rows[i].comparison;
        if (row->head.trial == rows->comparison.head.trial && !finding_changed_growth(&rows[i]) &&
            (finding_changed_growth(worst) || finding_distance(&rows[i]) > finding_distance(worst)))
            worst = &rows[i];
    }
    g_auto(FindingCells) cells = finding_cells(worst);
    g_string_append(draft->out, "**Action needed:** performance got worse, most of all in ");
    markup_code(draft->out, worst->comparison.head.trial->name);
    const char *change = *cells.change ? cells.change : cells.interval;
    g_string_append_printf(draft->out,
                           " (%s%s%s). Fix it, or say why the change is worth that cost.",
                           figures_metric(&worst->comparison.head), *change ? " " : "", change);
}

static void section_verdict(Draft *draft) {
    const Findings *findings = draft->findings;
    g_string_append_printf(draft->out, "### %s %s\n\n", symbol(findings), findings->description);
    if (findings->status == STATUS_REGRESSED)
        add_worst(draft);
    else
        g_string_append(draft->out, advice(findings));
    if (draft->links->only) {
        g_string_append(draft->out, " Only ");
        markup_code(draft->out, draft->links->only);
        g_string_append(draft->out, " was measured.");
    }
    g_string_append(draft->out, "\n\n");
}

static void section_cuts(Draft *draft) {
    static const char *const names[PIECE_COUNT] = {
        [PIECE_TOP_ROW] = "of the first rows",
        [PIECE_SUBJECTS] = "of the pairs of subjects",
        [PIECE_ERROR] = "of the errors",
        [PIECE_COMMAND] = "of the commands",
        [PIECE_CULPRITS] = "of the explanations",
        [PIECE_RUN] = "of the runs' results",
        [PIECE_OUTPUT] = "of the errors' outputs",
        [PIECE_CHANGED_ROW] = "of the rows that changed or failed",
        [PIECE_DOUBTFUL_ROW] = "of the inconclusive and unsupported rows",
        [PIECE_SAME_ROW] = "of the rows that stayed the same",
    };
    bool any = false;
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        int cut = draft->wanted[piece] - draft->allowed[piece];
        if (cut <= 0)
            continue;
        g_string_append_printf(draft->out, "%s%d %s",
                               any ? ", " : "Left out to fit a comment: ", cut, names[piece]);
        any = true;
    }
    if (any)
        g_string_append(draft->out, ". The verdict counts them all.\n\n");
}

/* Writes the draft afresh, and says whether it fits. */
static bool write_draft(Draft *draft) {
    static void (*const sections[])(Draft *) = {
        section_verdict, section_subjects,    section_errors,   section_top_rows,
        section_growth,  section_culprits,    section_commands, section_runs,
        section_links,   section_folded_rows, section_cuts,
    };
    g_string_truncate(draft->out, 0);
    for (Piece piece = 0; piece < PIECE_COUNT; piece++)
        draft->wanted[piece] = 0;
    bool fits = true;
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        sections[i](draft);
        fits &= draft->out->len <= MARKDOWN_MAX_BYTES;
    }
    return fits;
}

/* Allows as many of the piece as fit, and says whether the draft then fits. */
static bool cut_to_fit(Draft *draft, Piece piece) {
    /* No piece is shorter than this, which bounds the search. */
    enum { LEAST_BYTES = 16 };
    int fitting = 0, too_many = MIN(draft->wanted[piece], MARKDOWN_MAX_BYTES / LEAST_BYTES);
    draft->allowed[piece] = 0;
    if (!too_many || !write_draft(draft))
        return false;
    while (too_many - fitting > 1) {
        draft->allowed[piece] = (fitting + too_many) / 2;
        *(write_draft(draft) ? &fitting : &too_many) = draft->allowed[piece];
    }
    draft->allowed[piece] = fitting;
    return write_draft(draft);
}

char *markdown_report(const Findings *findings, const ReportLinks *links) {
    Draft draft = {findings, links ? links : &(ReportLinks){0}, g_string_new(NULL)};
    for (Piece piece = 0; piece < PIECE_COUNT; piece++)
        draft.allowed[piece] = G_MAXINT;
    bool fits = write_draft(&draft);
    for (int piece = PIECE_COUNT - 1; !fits && piece >= 0; piece--)
        fits = cut_to_fit(&draft, (Piece)piece);
    g_string_truncate(draft.out, draft.out->len - 1);
    return g_string_free(draft.out, false);
}
