/* Measures one subject, or two against each other, until every row is decided. */
#pragma once

#include "runner/measure/contender.h"

typedef struct {
    const GPtrArray *workloads;
    unsigned metrics; /* a bit for each Metric that was asked for by name; 0 for all that apply */
    double thresholds[METRIC_COUNT]; /* ratios; 0 for the workload's or the metric's own */
    int size;                        /* the one step of each ladder to measure; 0 for all */
    int forks;       /* the most for each subject and workload; 0 for no limit of the user's */
    double budget;   /* seconds; 0 for a default that fits the workloads */
    double deadline; /* seconds that a fork may take over one command */
} Plan;

static inline bool measure_wants(const Plan *plan, Metric metric) {
    return !plan->metrics || plan->metrics & 1U << metric;
}

/* Refuses a plan that has nothing to measure. */
bool measure_check_plan(const Plan *plan, GError **error);

/* Takes the machine lock and fills in `run`, which gets no secrets. `base` may be NULL. A fork that
 * fails is a result; an error means that the machine could not run forks at all. */
bool measure(const Plan *plan, const Contender *base, const Contender *head, Run *run,
             GError **error);
