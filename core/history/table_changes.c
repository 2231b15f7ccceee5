#include "core/history/table_changes.h"

#include "core/history/steps.h"

/* A level needs three points to be told from a spike, and a step has one on either side. */
enum { LEAST_POINTS = 6 };

static void count_left_out(HistoryChanges *found, const HistorySeries *series) {
    for (guint i = 0; i < series->readings->len; i++) {
        double value = g_array_index(series->readings, Reading, i).value;
        found->gaps += isnan(value) != 0;
        found->not_positive += value <= 0;
    }
    if (found->not_positive && !found->first_not_positive)
        found->first_not_positive = series;
}

static void find_in_series(HistoryChanges *found, const HistorySeries *series) {
    size_t count = series->readings->len;
    g_autofree Reading *points = g_memdup2(series->readings->data, count * sizeof(Reading));
    g_autofree double *logs = g_new(double, count);
    count = points_logs(points, count, logs);
    if (count < LEAST_POINTS) {
        found->short_series++;
        return;
    }
    bool higher = history_higher_is_better(series->better, series->unit);
    g_autoptr(GArray) steps = steps_find(logs, count, log(found->threshold));
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = &g_array_index(steps, Step, i);
        if (!step->sure) {
            found->doubtful++;
            continue;
        }
        HistoryChange change = {.series = series,
                                .base = points[step->at - 1].revision,
                                .revision = points[step->at].revision,
                                .earliest = points[step->earliest].revision,
                                .latest = points[step->latest].revision,
                                .before = exp(step->before),
                                .after = exp(step->after),
                                .regressed = (step->after < step->before) == higher};
        found->regressed += change.regressed;
        g_array_append_val(found->changes, change);
    }
}

static int compare_changes(const void *one, const void *other) {
    const HistoryChange *left = one, *right = other;
    return (left->revision > right->revision) - (left->revision < right->revision);
}

HistoryChanges history_changes_find(const HistoryTable *table, double threshold) {
    HistoryChanges found = {table, threshold, g_array_new(false, false, sizeof(HistoryChange))};
    for (guint i = 0; i < table->series->len; i++) {
        count_left_out(&found, table->series->pdata[i]);
        find_in_series(&found, table->series->pdata[i]);
    }
    g_array_sort(found.changes, compare_changes);
    return found;
}

void history_changes_clear(HistoryChanges *found) {
    g_clear_pointer(&found->changes, g_array_unref);
}
