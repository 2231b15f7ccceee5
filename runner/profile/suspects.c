#include "runner/profile/suspects.h"

#include "core/profile/culprits.h"
#include "core/verdict/judge.h"

static bool is_timed(const Comparison *comparison) {
    return comparison->head.row->metric == METRIC_TIME && comparison->base.outcome == OUTCOME_OK &&
           comparison->head.outcome == OUTCOME_OK && comparison->forks;
}

static double change_of(const Comparison *comparison) {
    return fabs(log(comparison->ratio.value));
}

/* The timed row that changed most. Failing that, growth and timeouts show best at the largest size
 * that both sides finished, and a count at the size that was counted. */
static const Comparison *most_telling(const GArray *rows, const Comparison *worst) {
    const Comparison *changed = NULL;
    const Comparison *fallback = NULL;
    bool counted = worst->head.row->metric == METRIC_INSTRUCTIONS;
    for (guint i = 0; i < rows->len; i++) {
        const Comparison *row = &g_array_index(rows, Comparison, i);
        if (row->head.trial != worst->head.trial || !is_timed(row))
            continue;
        if (row->verdict == worst->verdict && (!changed || change_of(row) > change_of(changed)))
            changed = row;
        int size = row->head.row->size;
        if (counted ? size == worst->head.row->size : !fallback || size > fallback->head.row->size)
            fallback = row;
    }
    return changed ? changed : fallback ? fallback : worst;
}

static int largest_size_measured(const Trial *trial) {
    int size = G_MAXINT;
    for (guint i = 0; i < trial->forks->len; i++) {
        const Fork *fork = trial->forks->pdata[i];
        int reached = 0;
        for (guint j = 0; j < fork->measurements->len; j++) {
            const Measurement *measurement = fork->measurements->pdata[j];
            reached = measurement->samples->len ? MAX(reached, measurement->size) : reached;
        }
        size = MIN(size, reached);
    }
    return size;
}

static int compare_rows(const void *left, const void *right) {
    const Comparison *one = left;
    const Comparison *other = right;
    if (one->verdict != other->verdict)
        return (int)one->verdict - (int)other->verdict;
    return (change_of(one) < change_of(other)) - (change_of(one) > change_of(other));
}

GArray *suspects_of_run(Run *run) {
    g_autoptr(GArray) rows = judge_run(run);
    g_array_sort(rows, compare_rows);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GArray *suspects = g_array_new(false, false, sizeof(Suspect));
    for (guint i = 0; i < rows->len; i++) {
        const Comparison *worst = &g_array_index(rows, Comparison, i);
        Trial *trial = (Trial *)worst->head.trial;
        if (!culprits_wanted(worst) || !g_hash_table_add(seen, trial))
            continue;
        const Comparison *telling = most_telling(rows, worst);
        const Row *row = telling->head.row;
        bool timed = is_timed(telling);
        Suspect suspect = {
            .trial = trial,
            .size = row->metric == METRIC_GROWTH ? largest_size_measured(trial) : row->size,
            .improved = worst->verdict == VERDICT_IMPROVED,
            .nanos = {timed ? telling->base.estimate.value : NAN,
                      timed ? telling->head.estimate.value : NAN},
        };
        /* What is left is a timeout at the only size, which would just time out again. */
        if (timed || row->metric != METRIC_TIME)
            g_array_append_val(suspects, suspect);
    }
    return suspects;
}
