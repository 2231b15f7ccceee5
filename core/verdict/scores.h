/* Reduces each fork to one score for a row: the unit on which all statistics are done.
 *
 * A score is the base-10 logarithm of a cost, or a growth exponent. Either way, ten to the power of
 * the difference between two scores is the row's ratio. */
#pragma once

#include "core/run/run.h"

typedef struct {
    GArray *values; /* double, by block */
    GArray *blocks; /* int, rising */
    bool shared;    /* some come from JVMs that ran other workloads too */
    bool pooled;    /* some stand for several forks */
    double total;   /* of the costs themselves, each times its fork's weight */
    double weight;  /* of all the forks */
} Scores;

Scores scores_of_row(const Trial *trial, const Row *row, int subject);
void scores_clear(Scores *scores);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scores, scores_clear)

static inline const double *scores_values(const Scores *scores) {
    return (const double *)(void *)scores->values->data;
}

/* A GArray of double: head minus base, for each block that has both. */
GArray *scores_paired_differences(const Scores *base, const Scores *head);

/* The fork's measurement of `metric` at `size`, or NULL. */
const Measurement *scores_find_measurement(const Fork *fork, int size, Metric metric);
