#include "core/report/figures.h"

#include "core/history/units.h"

static char *three_digits(double value, const char *prefix, const char *suffix) {
    int decimals = value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2;
    return g_strdup_printf("%s%.*f%s", prefix, decimals, value, suffix);
}

/* Each of `units` is a thousand times the one before it. */
static char *scaled(double value, const char *const *units) {
    for (; value >= 999.5 && units[1]; units++)
        value /= 1000;
    return three_digits(value, "", *units);
}

char *figures_cost(double value, Metric metric) {
    if (!isfinite(value))
        return g_strdup("");
    switch (metric) {
    case METRIC_TIME:
        return scaled(value, (const char *[]){" ns", " us", " ms", " s", NULL});
    case METRIC_GROWTH:
        return g_strdup_printf("n^%.2f", fabs(value) < 0.005 ? 0 : value);
    case METRIC_OVERHEAD:
        return three_digits(value, "", "x");
    case METRIC_MEMORY:
        return scaled(value, (const char *[]){" B", " kB", " MB", " GB", NULL});
    default:
        return three_digits(value, "", "");
    }
}

char *figures_in_unit(double value, const Cost *cost) {
    if (!cost->trial->unit || !isfinite(value))
        return figures_cost(value, cost->row->metric);
    g_autofree char *suffix = g_strconcat(" ", cost->trial->unit, NULL);
    return value < 1 ? g_strdup_printf("%#.3g%s", value, suffix) : three_digits(value, "", suffix);
}

const char *figures_metric(const Cost *cost) {
    return units_metric_name(metric_names[cost->row->metric], cost_unit(cost));
}

char *figures_ratio(double ratio) {
    if (!isfinite(ratio) || ratio <= 0)
        return g_strdup("");
    if (ratio >= 2)
        return three_digits(ratio, "", "x");
    if (ratio <= 0.5)
        return three_digits(1 / ratio, "1/", "x");
    return g_strdup_printf("%+.1f%%", fabs(ratio - 1) < 0.0005 ? 0 : (ratio - 1) * 100);
}

char *figures_ratio_interval(Estimate ratio) {
    g_autofree char *low = figures_ratio(ratio.low);
    g_autofree char *high = figures_ratio(ratio.high);
    if (*low && *high)
        return g_strconcat(low, " to ", high, NULL);
    return g_strconcat(*low ? "at least " : *high ? "at most " : "", low, high, NULL);
}

static const char *pace(double exponent) {
    if (exponent < 0.35)
        return NULL;
    if (exponent < 0.7)
        return "less than linearly";
    return exponent < 1.6 ? "linearly" : exponent < 2.5 ? "quadratically" : "very steeply";
}

char *figures_growth_in_words(const Comparison *comparison) {
    const char *before = pace(comparison->base.estimate.value);
    const char *now = pace(comparison->head.estimate.value);
    const char *axis = comparison->head.trial->axis ? comparison->head.trial->axis : "size";
    if (before == now)
        return g_strdup_printf("grows %s steeply with %s than it did",
                               comparison->ratio.value > 1 ? "more" : "less", axis);
    if (!before)
        return g_strdup_printf("was flat, now grows %s with %s", now, axis);
    if (!now)
        return g_strdup_printf("grew %s with %s, now flat", before, axis);
    return g_strdup_printf("grew %s with %s, now %s", before, axis, now);
}

char *figures_note(const Comparison *comparison) {
    if (comparison->head.row->metric == METRIC_GROWTH && comparison->verdict <= VERDICT_IMPROVED)
        return figures_growth_in_words(comparison);
    if (comparison->suspect)
        return g_strconcat("looks changed, but needs more forks than ",
                           comparison->head.trial->unit ? "JMH's -f" : "--budget or --forks",
                           " allowed", NULL);
    if (!comparison->reason)
        return NULL;
    const char *side = comparison->base.outcome > comparison->head.outcome   ? "base: "
                       : comparison->base.outcome < comparison->head.outcome ? "head: "
                                                                             : "";
    return g_strconcat(side, comparison->reason, NULL);
}

static const char *opening(const Tally *tally) {
    if (tally->rows[VERDICT_REGRESSED])
        return "Regression";
    if (tally_status(tally, false) != STATUS_OK)
        return "Incomplete";
    return tally->suspects ? "No regression confirmed" : "No regression found";
}

char *figures_headline(const Tally *tally) {
    GString *line = g_string_new(opening(tally));
    const char *separator = ": ";
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        if (!tally->rows[verdict])
            continue;
        g_string_append_printf(line, "%s%d %s", separator, tally->rows[verdict],
                               verdict_names[verdict]);
        if (verdict == VERDICT_INCONCLUSIVE && tally->suspects)
            g_string_append_printf(line, " (%d suspect)", tally->suspects);
        if (verdict == VERDICT_INCONCLUSIVE && tally->too_few_forks)
            g_string_append_printf(line, " (%d with too few forks to judge)", tally->too_few_forks);
        if (verdict == VERDICT_UNSUPPORTED && tally->lost_support)
            g_string_append_printf(line, " (%d lost in head)", tally->lost_support);
        separator = ", ";
    }
    return g_string_free(line, false);
}
