#include "core/report/report.h"

#include "core/report/explanation.h"
#include "core/report/figures.h"
#include "core/report/table.h"
#include "core/run/document.h"
#include "core/verdict/judge.h"

static const Tone tones[VERDICT_COUNT] = {
    [VERDICT_REGRESSED] = TONE_BAD,     [VERDICT_IMPROVED] = TONE_GOOD,
    [VERDICT_FAILED] = TONE_BAD,        [VERDICT_INCONCLUSIVE] = TONE_DOUBT,
    [VERDICT_UNSUPPORTED] = TONE_QUIET,
};

static char *size_cell(const Row *row) {
    return row->size ? g_strdup_printf("%d", row->size) : g_strdup("");
}

static void add_comparison(Table *table, const Comparison *comparison) {
    const Row *row = comparison->head.row;
    g_autofree char *note = figures_note(comparison);
    table_add(table,
              (char *[]){g_strdup(comparison->head.trial->name), size_cell(row),
                         g_strdup(figures_metric(&comparison->head)),
                         figures_in_unit(comparison->base.estimate.value, &comparison->base),
                         figures_in_unit(comparison->head.estimate.value, &comparison->head),
                         figures_ratio(comparison->ratio.value),
                         figures_ratio_interval(comparison->ratio),
                         g_strdup(verdict_names[comparison->verdict])},
              tones[comparison->verdict], note);
}

static void render_subject(const char *role, const Subject *subject, GString *out) {
    g_autoptr(GString) line = g_string_new(role);
    g_string_append(line, subject->name);
    if (subject->agent)
        g_string_append_printf(line, " (%s on %s)", subject->agent, subject->jdk);
    for (guint i = 0; i < subject->arguments->len; i++)
        g_string_append_printf(line, " %s", (char *)subject->arguments->pdata[i]);
    table_render_line(line->str, TONE_PLAIN, false, out);
}

static void render_comparisons(const Run *run, bool colour, GString *out) {
    static const char *const headings[] = {"workload", ">size",     "metric",  ">base", ">head",
                                           ">change",  ">interval", "verdict", NULL};
    static const Tone status_tones[] = {
        [STATUS_OK] = TONE_GOOD, [STATUS_REGRESSED] = TONE_BAD, [STATUS_INCOMPLETE] = TONE_DOUBT};
    g_autoptr(GArray) comparisons = judge_run(run);
    Tally tally = comparison_tally(comparisons);
    g_autofree char *headline = figures_headline(&tally);
    table_render_line(headline, status_tones[tally_status(&tally, false)], colour, out);
    render_subject("  base  ", run->subjects->pdata[0], out);
    render_subject("  head  ", run_head(run), out);
    if (!run->paired)
        g_string_append(out, "  The two were not measured together, so a change in the machine "
                             "looks like a change in the subject.\n");
    g_string_append_c(out, '\n');
    g_autoptr(Table) table = table_new(headings);
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        for (guint i = 0; i < comparisons->len; i++)
            if (g_array_index(comparisons, Comparison, i).verdict == verdict)
                add_comparison(table, &g_array_index(comparisons, Comparison, i));
    table_render(table, colour, out);
    explanation_render(run, colour, out);
}

static void add_cost(Table *table, const Cost *cost) {
    static const Tone outcome_tones[] = {[OUTCOME_UNSUPPORTED] = TONE_QUIET,
                                         [OUTCOME_TIMEOUT] = TONE_BAD,
                                         [OUTCOME_FAILED] = TONE_BAD};
    g_autofree char *low = figures_in_unit(cost->estimate.low, cost);
    g_autofree char *high = figures_in_unit(cost->estimate.high, cost);
    bool measured = cost->outcome == OUTCOME_OK;
    table_add(table,
              (char *[]){g_strdup(cost->trial->name), size_cell(cost->row),
                         g_strdup(figures_metric(cost)),
                         figures_in_unit(cost->estimate.value, cost),
                         g_strconcat(low, *low ? " to " : "", high, NULL),
                         g_strdup(measured ? "" : outcome_names[cost->outcome])},
              outcome_tones[cost->outcome], measured && cost->forks ? NULL : cost->reason);
}

static void render_costs(const Run *run, bool colour, GString *out) {
    static const char *const headings[] = {"workload",      ">size",   "metric", ">cost",
                                           ">95% interval", "outcome", NULL};
    render_subject("The cost of one operation on ", run_head(run), out);
    g_string_append_c(out, '\n');
    g_autoptr(GArray) costs = cost_of_run(run, 0);
    g_autoptr(Table) table = table_new(headings);
    for (guint i = 0; i < costs->len; i++)
        add_cost(table, &g_array_index(costs, Cost, i));
    table_render(table, colour, out);
}

char *report_text(const Run *run, bool colour) {
    GString *out = g_string_new(NULL);
    (run->subjects->len == 1 ? render_costs : render_comparisons)(run, colour, out);
    return g_string_free(out, false);
}

json_t *report_json(const Run *run) {
    bool alone = run->subjects->len == 1;
    g_autoptr(GArray) results = alone ? cost_of_run(run, 0) : judge_run(run);
    json_t *list = json_array();
    for (guint i = 0; i < results->len; i++)
        json_array_append_new(list,
                              alone ? cost_to_json(&g_array_index(results, Cost, i))
                                    : comparison_to_json(&g_array_index(results, Comparison, i)));
    json_t *json = json_pack("{s:o}", alone ? "costs" : "comparisons", list);
    json_object_update_new(json, document_to_json(run));
    return json;
}

static Status status_of_costs(const Run *run, bool strict) {
    g_autoptr(GArray) costs = cost_of_run(run, 0);
    Tally tally = {0};
    for (guint i = 0; i < costs->len; i++) {
        const Cost *cost = &g_array_index(costs, Cost, i);
        if (cost->outcome >= OUTCOME_TIMEOUT)
            tally.rows[VERDICT_FAILED]++;
        else if (cost->outcome == OUTCOME_OK)
            tally.rows[cost->forks ? VERDICT_SAME : VERDICT_INCONCLUSIVE]++;
    }
    return tally_status(&tally, strict);
}

Status report_status(const Run *run, bool strict) {
    if (run->subjects->len == 1)
        return status_of_costs(run, strict);
    g_autoptr(GArray) comparisons = judge_run(run);
    Tally tally = comparison_tally(comparisons);
    return tally_status(&tally, strict);
}
