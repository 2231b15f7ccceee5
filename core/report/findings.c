#include "core/report/findings.h"

#include "core/report/figures.h"
#include "core/verdict/judge.h"

#include <string.h>

double finding_distance(const Finding *finding) {
    Estimate ratio = finding->comparison.ratio;
    double known = isfinite(ratio.value) ? ratio.value : fmin(ratio.low, ratio.high);
    return known > 0 ? fabs(log(known)) : 0;
}

/* A workload's rows of one verdict stay together, and take the place of the most striking. */
typedef struct {
    Finding finding;
    double distance;
} Ranked;

static int by_importance(const void *left, const void *right) {
    const Ranked *one = left, *other = right;
    const Comparison *first = &one->finding.comparison, *second = &other->finding.comparison;
    if (first->verdict != second->verdict)
        return (int)first->verdict - (int)second->verdict;
    return (one->distance < other->distance) - (one->distance > other->distance);
}

static void add_ranked(GArray *ranked, const ReportPart *part, const GArray *comparisons) {
    const Comparison *rows = (const Comparison *)comparisons->data;
    for (guint start = 0, end = 0; start < comparisons->len; start = end) {
        double furthest[VERDICT_COUNT] = {0};
        for (; end < comparisons->len && rows[end].head.trial == rows[start].head.trial; end++)
            furthest[rows[end].verdict] =
                fmax(furthest[rows[end].verdict], finding_distance(&(Finding){part, rows[end]}));
        furthest[VERDICT_SAME] = 0;
        for (guint i = start; i < end; i++)
            g_array_append_vals(ranked, &(Ranked){{part, rows[i]}, furthest[rows[i].verdict]}, 1);
    }
}

static void judge_parts(Findings *findings) {
    g_autoptr(GArray) ranked = g_array_new(false, false, sizeof(Ranked));
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(Comparison));
    for (size_t i = 0; i < findings->count; i++) {
        const ReportPart *part = &findings->parts[i];
        if (!part->run) {
            ++*(part->error ? &findings->errors : &findings->waiting);
            continue;
        }
        g_autoptr(GArray) comparisons = judge_run(part->run);
        findings->tallies[i] = comparison_tally(comparisons);
        findings->status =
            status_worse(findings->status, tally_status(&findings->tallies[i], findings->strict));
        g_array_append_vals(all, comparisons->data, comparisons->len);
        add_ranked(ranked, part, comparisons);
    }
    findings->tally = comparison_tally(all);
    g_array_sort(ranked, by_importance);
    for (guint i = 0; i < ranked->len; i++)
        g_array_append_val(findings->rows, g_array_index(ranked, Ranked, i).finding);
}

/* The terminal's headline, but that the parts without a run count too. */
static char *describe(const Findings *findings) {
    g_autofree char *headline = figures_headline(&findings->tally);
    const char *counts = strchr(headline, ':');
    const char *opening = findings->status == STATUS_INCOMPLETE ? "Incomplete"
                          : findings->pending                   ? "Measuring"
                                                                : NULL;
    GString *line = opening ? g_string_new(opening)
                            : g_string_new_len(headline, (gssize)strcspn(headline, ":"));
    const char *separator = ": ";
    if (findings->status == STATUS_REGRESSED && counts) {
        g_string_append(line, g_steal_pointer(&counts));
        separator = "; ";
    }
    const struct {
        int parts;
        const char *state;
    } others[] = {{findings->errors, "could not be measured"},
                  {findings->waiting, "still to come"}};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        if (!others[i].parts)
            continue;
        g_string_append(line, separator);
        if (findings->count > 1)
            g_string_append_printf(line, "%d of %zu runs ", others[i].parts, findings->count);
        else
            g_string_append(line, "the run ");
        g_string_append_printf(line, "%s%s", i && findings->count == 1 ? "is " : "",
                               others[i].state);
        separator = "; ";
    }
    if (counts)
        g_string_append_printf(line, "%s%s", separator, counts + strlen(": "));
    if (line->len > FINDINGS_MAX_DESCRIPTION)
        g_string_append(g_string_truncate(line, FINDINGS_MAX_DESCRIPTION - strlen("...")), "...");
    return g_string_free(line, false);
}

Findings *findings_new(const ReportPart *parts, size_t count, bool strict) {
    Findings *findings = g_new(Findings, 1);
    *findings = (Findings){parts, count, strict, g_array_new(false, false, sizeof(Finding)),
                           g_new0(Tally, count)};
    judge_parts(findings);
    if (findings->errors || !count)
        findings->status = status_worse(findings->status, STATUS_INCOMPLETE);
    findings->pending = findings->waiting && findings->status == STATUS_OK;
    findings->description = describe(findings);
    return findings;
}

void findings_free(Findings *findings) {
    g_array_unref(findings->rows);
    g_free(findings->tallies);
    g_free(findings->description);
    g_free(findings);
}

const char *findings_state(const Findings *findings) {
    if (findings->status == STATUS_OK)
        return findings->pending ? "pending" : "success";
    return findings->status == STATUS_REGRESSED ? "failure" : "error";
}

bool finding_is_bad(const Finding *finding, bool strict) {
    const Comparison *comparison = &finding->comparison;
    return comparison->verdict == VERDICT_REGRESSED || comparison->verdict == VERDICT_FAILED ||
           comparison->lost_support ||
           (strict && comparison->verdict == VERDICT_INCONCLUSIVE && !comparison->advisory);
}

bool finding_changed_growth(const Finding *finding) {
    return finding->comparison.head.row->metric == METRIC_GROWTH &&
           finding->comparison.verdict <= VERDICT_IMPROVED;
}

FindingCells finding_cells(const Finding *finding) {
    const Comparison *comparison = &finding->comparison;
    return (FindingCells){figures_in_unit(comparison->base.estimate.value, &comparison->base),
                          figures_in_unit(comparison->head.estimate.value, &comparison->head),
                          figures_ratio(comparison->ratio.value),
                          figures_ratio_interval(comparison->ratio), figures_note(comparison)};
}

void finding_cells_clear(FindingCells *cells) {
    char *texts[] = {cells->base, cells->head, cells->change, cells->interval, cells->note};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}
