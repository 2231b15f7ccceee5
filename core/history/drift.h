/* Whether a series has moved away from where it began, however slowly. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t since;  /* the last point that still looks like the first level */
    double before; /* the first level, and the latest */
    double after;
} Drift;

/* `logs` and `least` are as for steps_find. Returns false unless the latest level is beyond doubt,
 * and more than `least` from the first. */
bool drift_find(const double *logs, size_t count, double least, Drift *drift);
