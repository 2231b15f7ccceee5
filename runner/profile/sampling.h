/* Runs the forks that profile one workload. They are no part of the run's forks. */
#pragma once

#include "runner/measure/jvm.h"

typedef struct {
    const Contender *contender;
    GString *samples; /* set to what the fork wrote, which the caller frees; or NULL */
    double nanos;     /* set to an operation's time, from slices that were not sampled */
} Sampled;

/* `deadline` is in seconds, for each command. */
bool sampling_run(const Workload *workload, int size, double deadline,
                  Sampled sides[RUN_MAX_SUBJECTS], GError **error);
