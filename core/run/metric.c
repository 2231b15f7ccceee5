#include "core/run/metric.h"

#include <stddef.h>

const char *const metric_names[] = {"time", "instructions", "growth", "overhead", "memory", NULL};

static const struct {
    const char *unit;
    double threshold;
    Metric sampled;
} metrics[METRIC_COUNT] = {
    [METRIC_TIME] = {"ns", 1.05, METRIC_TIME},
    [METRIC_INSTRUCTIONS] = {"instructions", 1.01, METRIC_INSTRUCTIONS},
    [METRIC_GROWTH] = {"exponent", 3, METRIC_TIME},
    [METRIC_OVERHEAD] = {"ratio", 1.1, METRIC_TIME},
    [METRIC_MEMORY] = {"bytes", 1.1, METRIC_MEMORY},
};

const char *metric_unit(Metric metric) {
    return metrics[metric].unit;
}

double metric_default_threshold(Metric metric) {
    return metrics[metric].threshold;
}

Metric metric_sampled(Metric metric) {
    return metrics[metric].sampled;
}
