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

/* One block's fork of a subject, and the base's fork that it took turns with, if it is the head's.
 */
typedef struct {
    const Fork *fork;
    const Fork *partner;
} Turns;

static const GArray *samples_of(const Fork *fork, int size, Metric metric) {
    const Measurement *measurement = fork ? scores_find_measurement(fork, size, metric) : NULL;
    return measurement && measurement->samples->len ? measurement->samples : NULL;
}

static const double *numbers(const GArray *samples) {
    return (const double *)(void *)samples->data;
}

static double log_cost(Turns turns, int size, Metric metric) {
    const GArray *own = samples_of(turns.fork, size, metric);
    const GArray *other = metric == METRIC_TIME ? samples_of(turns.partner, size, metric) : NULL;
    if (!own)
        return NAN;
    /* Neighbouring slices met the same machine, so head is known best through its partner. */
    if (other && other->len == own->len)
        return log10(estimate_typical(numbers(other), other->len) *
                     estimate_median_ratio(numbers(other), numbers(own), own->len));
    double cost = estimate_typical(numbers(own), own->len);
    return log10(metric == METRIC_MEMORY ? fmax(cost, LEAST_BYTES) : cost);
}

/* The sizes that every subject with any times reached, so that both sides fit the same ladder. */
static GArray *common_sizes(const Trial *trial) {
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    int timed_subjects = 0;
    for (guint i = 0; i < trial->forks->len; i++) {
        const Fork *fork = trial->forks->pdata[i];
        for (guint j = 0; j < fork->measurements->len; j++) {
            int size = ((const Measurement *)fork->measurements->pdata[j])->size;
            if (!size || fork->baseline || !samples_of(fork, size, METRIC_TIME))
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

static double exponent(Turns turns, const GArray *sizes) {
    double log_sizes[DOCUMENT_MAX_ROWS];
    double log_costs[DOCUMENT_MAX_ROWS];
    if (sizes->len < 2 || sizes->len > DOCUMENT_MAX_ROWS)
        return NAN;
    for (guint i = 0; i < sizes->len; i++) {
        log_sizes[i] = log10(g_array_index(sizes, int, i));
        log_costs[i] = log_cost(turns, g_array_index(sizes, int, i), METRIC_TIME);
    }
    return estimate_slope(log_sizes, log_costs, sizes->len);
}

/* A GArray of Turns for the subject's forks, or its baseline forks, indexed by block. */
static GArray *turns_by_block(const Trial *trial, int subject, bool baseline) {
    GArray *blocks = g_array_new(false, true, sizeof(Turns));
    for (guint i = 0; i < trial->forks->len; i++) {
        const Fork *fork = trial->forks->pdata[i];
        g_array_set_size(blocks, MAX(blocks->len, (guint)fork->block + 1));
        Turns *turns = &g_array_index(blocks, Turns, fork->block);
        if (fork->baseline == baseline && fork->subject == subject)
            turns->fork = fork;
        else if (fork->baseline == baseline && fork->subject < subject)
            turns->partner = fork;
    }
    return blocks;
}

Scores scores_of_row(const Trial *trial, const Row *row, int subject) {
    Scores scores = {g_array_new(false, false, sizeof(double)),
                     g_array_new(false, false, sizeof(int))};
    g_autoptr(GArray) sizes = row->metric == METRIC_GROWTH ? common_sizes(trial) : NULL;
    g_autoptr(GArray) forks = turns_by_block(trial, subject, false);
    g_autoptr(GArray) baselines = turns_by_block(trial, subject, true);
    int blocks = row->blocks ? MIN(row->blocks, (int)forks->len) : (int)forks->len;
    for (int block = row->first_block; block < blocks; block++) {
        Turns turns = g_array_index(forks, Turns, block);
        double score = sizes ? exponent(turns, sizes)
                             : log_cost(turns, row->size, metric_sampled(row->metric));
        if (row->metric == METRIC_OVERHEAD)
            score -= log_cost(g_array_index(baselines, Turns, block), row->size, METRIC_TIME);
        if (isfinite(score)) {
            g_array_append_val(scores.values, score);
            g_array_append_val(scores.blocks, block);
            scores.shared |= turns.fork->shared;
            scores.pooled |= turns.fork->pooled;
            double weight = turns.fork->weight > 0 ? turns.fork->weight : 1;
            scores.total += weight * pow(10, score);
            scores.weight += weight;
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
