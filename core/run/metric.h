/* The metrics: their names, units and default thresholds. */
#pragma once

typedef enum {
    METRIC_TIME,
    METRIC_INSTRUCTIONS,
    METRIC_GROWTH,
    METRIC_OVERHEAD,
    METRIC_MEMORY,
    METRIC_COUNT,
} Metric;

/* Indexed by Metric, and ends with NULL. */
extern const char *const metric_names[];

const char *metric_unit(Metric metric);

/* The ratio of head to base, above 1, past which a change matters. */
double metric_default_threshold(Metric metric);

/* The metric whose samples `metric` is computed from. */
Metric metric_sampled(Metric metric);
