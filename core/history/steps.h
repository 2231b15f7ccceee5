/* Finds the lasting steps in a noisy series. `tiperf changes` and the server both use this. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    size_t at;       /* the first point at the new level */
    size_t earliest; /* the points that could be `at`, given the noise */
    size_t latest;
    double before; /* the levels on either side */
    double after;
    bool sure; /* otherwise it is only worth measuring again */
} Step;

/* A GArray of Step, in order. `logs` holds the natural logarithms of a series' values, oldest first
 * and without its gaps. No step is smaller than about `least`, the logarithm of a threshold. */
GArray *steps_find(const double *logs, size_t count, double least);
