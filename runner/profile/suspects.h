/* Chooses what to profile: the workloads that changed, each at the size that shows it best. */
#pragma once

#include "core/run/run.h"

typedef struct {
    Trial *trial;
    int size;
    bool improved;
    double nanos[RUN_MAX_SUBJECTS]; /* an operation's time at that size; NaN if it was not timed */
} Suspect;

/* A GArray of Suspect: regressions before improvements, and the largest first. */
GArray *suspects_of_run(Run *run);
