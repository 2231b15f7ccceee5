#include "core/verdict/scores.h"

#include "core/run/document.h"
#include "core/stats/estimate.h"

/* Less than a byte an operation is no memory worth telling apart, and zero has no logarithm. */
#define LEAST_BYTES 1.0

const Measurement *scores_find_measurement(const Fork *fork, int size, Metric metric) {
    for (guint i = 0; i < fork->measurements->len; i++) {
        const Measurement *measurement = fork->measurements->pdata[i];
        if (measurement->size == size && measurement->metric == metric)
            return measurement;
    }
    return NULL;
}

static double log_cost(const Fork *fork, int size, Metric metric) {
    const Measurement *measurement = fork ? scores_find_measurement(fork, size, metric) : NULL;
    if (!measurement || !measurement->samples->len)
        return NAN;
    double cost = estimate_typical((const double *)(void *)measurement->samples->data,
                                   measurement->samples->len);
    return log10(metric == METRIC_MEMORY ? fmax(cost, LEAST_BYTES) : cost);
}

static bool has_time(const Fork *fork, int size) {
    const Measurement *measurement = scores_find_measurement(fork, size, METRIC_TIME);
    return measurement && measurement->samples->len;
}

/* The sizes that every subject with any times reached, so that both sides fit the same ladder. */
static GArray *common_sizes(const Trial *trial) {
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    int timed_subjects = 0;
    for (guint i = 0; i < trial->forks->len; i++) {
        const Fork *fork = trial->forks->pdata[i];
        for (guint j = 0; j < fork->measurements->len; j++) {
            int size = ((const Measurement *)fork->measurements->pdata[j])->size;
            if (!size || fork->baseline || !has_time(fork, size))
                continue;
            int subjects = GPOINTER_TO_INT(g_hash_table_lookup(reached, GINT_TO_POINTER(size)));
            g_hash_table_insert(reached, GINT_TO_POINTER(size),
                                GINT_TO_POINTER(subjects | 1 << fork->subject));
            timed_subjects |= 1 << fork->subject;
        }
    }
    GArray *sizes = g_array_new(false, false, sizeof(int));
    GHashTableIter entries;
    void *key, *subjects;
    g_hash_table_iter_init(&entries, reached);
    while (g_hash_table_iter_next(&entries, &key, &subjects))
        if (GPOINTER_TO_INT(subjects) == timed_subjects)
            g_array_append_vals(sizes, &(int){GPOINTER_TO_INT(key)}, 1);
    return sizes;
}

static double exponent(const Fork *fork, const GArray *sizes) {
    double log_sizes[DOCUMENT_MAX_ROWS];
    double log_costs[DOCUMENT_MAX_ROWS];
    if (sizes->len < 2 || sizes->len > DOCUMENT_MAX_ROWS)
        return NAN;
    for (guint i = 0; i < sizes->len; i++) {
        log_sizes[i] = log10(g_array_index(sizes, int, i));
        log_costs[i] = log_cost(fork, g_array_index(sizes, int, i), METRIC_TIME);
    }
    return estimate_slope(log_sizes, log_costs, sizes->len);
}

/* The subject's forks, or its baseline forks, each at the index of its block. */
static GPtrArray *forks_by_block(const Trial *trial, int subject, bool baseline) {
    GPtrArray *forks = g_ptr_array_new();
    for (guint i = 0; i < trial->forks->len; i++) {
        Fork *fork = trial->forks->pdata[i];
        g_ptr_array_set_size(forks, MAX((int)forks->len, fork->block + 1));
        if (fork->subject == subject && fork->baseline == baseline)
            forks->pdata[fork->block] = fork;
    }
    return forks;
}

Scores scores_of_row(const Trial *trial, const Row *row, int subject) {
    Scores scores = {g_array_new(false, false, sizeof(double)),
                     g_array_new(false, false, sizeof(int))};
    g_autoptr(GArray) sizes = row->metric == METRIC_GROWTH ? common_sizes(trial) : NULL;
    g_autoptr(GPtrArray) forks = forks_by_block(trial, subject, false);
    g_autoptr(GPtrArray) baselines = forks_by_block(trial, subject, true);
    int blocks = row->blocks ? MIN(row->blocks, (int)forks->len) : (int)forks->len;
    for (int block = row->first_block; block < blocks; block++) {
        const Fork *fork = forks->pdata[block];
        double score =
            sizes ? exponent(fork, sizes) : log_cost(fork, row->size, metric_sampled(row->metric));
        if (row->metric == METRIC_OVERHEAD)
            score -= log_cost(baselines->pdata[block], row->size, METRIC_TIME);
        if (isfinite(score)) {
            g_array_append_val(scores.values, score);
            g_array_append_val(scores.blocks, block);
            scores.shared |= fork->shared;
        }
    }
    return scores;
}

void scores_clear(Scores *scores) {
    g_array_unref(scores->values);
    g_array_unref(scores->blocks);
}

GArray *scores_paired_differences(const Scores *base, const Scores *head) {
    GArray *differences = g_array_new(false, false, sizeof(double));
    for (guint b = 0, h = 0; b < base->blocks->len && h < head->blocks->len;) {
        int lead = g_array_index(head->blocks, int, h) - g_array_index(base->blocks, int, b);
        if (lead == 0) {
            double difference = scores_values(head)[h] - scores_values(base)[b];
            g_array_append_val(differences, difference);
        }
        b += lead >= 0;
        h += lead <= 0;
    }
    return differences;
}
