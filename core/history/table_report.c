#include "core/history/table_changes.h"

#include "core/report/figures.h"
#include "core/report/table.h"

static const char *revision_name(const HistoryChanges *found, guint revision) {
    return ((const HistoryRevision *)found->table->revisions->pdata[revision])->name;
}

static const char *verdict_name(const HistoryChange *change) {
    return verdict_names[change->regressed ? VERDICT_REGRESSED : VERDICT_IMPROVED];
}

static char *level_text(double level, const char *unit) {
    return g_strdup_printf(level >= 1e3 && level < 1e15 ? "%.0f%s%s" : "%.4g%s%s", level,
                           unit ? " " : "", unit ? unit : "");
}

static void add_row(Table *table, const HistoryChanges *found, const HistoryChange *change) {
    char *cells[] = {
        g_strdup(revision_name(found, change->revision)),
        g_strdup(change->series->name),
        level_text(change->before, change->series->unit),
        level_text(change->after, change->series->unit),
        figures_ratio(change->after / change->before),
        g_strdup(verdict_name(change)),
        change->earliest == change->latest
            ? g_strdup("")
            : g_strdup_printf("%s to %s", revision_name(found, change->earliest),
                              revision_name(found, change->latest)),
    };
    table_add(table, cells, change->regressed ? TONE_BAD : TONE_GOOD, NULL);
}

static void add_remarks(const HistoryChanges *found, GString *out) {
    if (found->doubtful)
        g_string_append_printf(out, "Steps that more points must confirm: %u\n", found->doubtful);
    if (found->short_series)
        g_string_append_printf(out, "Series too short to judge: %u\n", found->short_series);
    if (found->gaps)
        g_string_append_printf(out, "Points without a value: %u\n", found->gaps);
    if (found->not_positive)
        g_string_append_printf(out,
                               "Points left out, since zero or less has no ratio: %u, the first "
                               "in %s\n",
                               found->not_positive, found->first_not_positive->name);
}

char *history_changes_text(const HistoryChanges *found, bool colour) {
    static const char *const headings[] = {"revision", "series",  ">before",      ">after",
                                           ">change",  "verdict", "began within", NULL};
    GString *out = g_string_new(NULL);
    g_autoptr(Table) table = table_new(headings);
    for (guint i = 0; i < found->changes->len; i++)
        add_row(table, found, &g_array_index(found->changes, HistoryChange, i));
    if (found->changes->len) {
        table_render(table, colour, out);
        g_string_append_c(out, '\n');
    }
    guint revisions = found->table->revisions->len;
    const char *opening = found->regressed ? "Regression"
                          : found->short_series == found->table->series->len
                              ? "Incomplete"
                              : "No regression found";
    g_autofree char *headline = g_strdup_printf(
        "%s: %u regressed, %u improved in %u series over %u revision%s, at a threshold of %g%%",
        opening, found->regressed, found->changes->len - found->regressed,
        found->table->series->len, revisions, revisions == 1 ? "" : "s",
        (found->threshold - 1) * 100);
    table_render_line(headline, found->regressed ? TONE_BAD : TONE_PLAIN, colour, out);
    add_remarks(found, out);
    return g_string_free(out, false);
}

json_t *history_changes_json(const HistoryChanges *found) {
    json_t *changes = json_array();
    for (guint i = 0; i < found->changes->len; i++) {
        const HistoryChange *change = &g_array_index(found->changes, HistoryChange, i);
        json_array_append_new(
            changes,
            // clang-format off
            json_pack("{ss ss so ss ss ss ss so so ss?}",
                      "series", change->series->name,
                      "revision", revision_name(found, change->revision),
                      "ratio", json_real_or_null(change->after / change->before),
                      "verdict", verdict_name(change),
                      "base_revision", revision_name(found, change->base),
                      "earliest", revision_name(found, change->earliest),
                      "latest", revision_name(found, change->latest),
                      "before", json_real_or_null(change->before),
                      "after", json_real_or_null(change->after),
                      "unit", change->series->unit));
    }
    return json_pack("{so sf si si si si si si}",
                     "changes", changes,
                     "threshold", found->threshold,
                     "series", (int)found->table->series->len,
                     "revisions", (int)found->table->revisions->len,
                     "doubtful", (int)found->doubtful,
                     "too_short", (int)found->short_series,
                     "gaps", (int)found->gaps,
                     "not_positive", (int)found->not_positive);
    // clang-format on
}
