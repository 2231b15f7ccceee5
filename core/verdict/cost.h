/* What one subject's forks say about one row. */
#pragma once

#include "core/run/run.h"
#include "core/stats/estimate.h"

/* One timeout could be the machine's doing. */
enum { COST_TIMEOUTS_TO_COUNT = 2 };

/* A view into a Run, which must outlive it. */
typedef struct {
    const Trial *trial;
    const Row *row;
    /* In cost_unit(), with a 95% interval. Unknown where no fork measured the row. */
    Estimate estimate;
    int forks;
    int timeouts;       /* forks that gave no answer at this size or below */
    Outcome outcome;    /* the worst among the forks that tried the row */
    const char *reason; /* for an outcome that is not OUTCOME_OK, or an unknown estimate */
} Cost;

Cost cost_of_row(const Trial *trial, const Row *row, int subject);

/* A GArray of Cost, with one for each row that the run measured or tried to. */
GArray *cost_of_run(const Run *run, int subject);

/* False for a size that the run never climbed to. */
bool cost_row_is_reported(const Row *row);

/* The workload's unit if it has one, and otherwise the metric's. */
const char *cost_unit(const Cost *cost);

/* The fields that name the row, with its unit, direction and threshold. */
json_t *cost_row_to_json(const Cost *cost);

/* A point of a history, and so in unit_standard(). */
json_t *cost_to_json(const Cost *cost);
