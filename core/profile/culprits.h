/* From a workload's two profiles to the functions that hold its change. */
#pragma once

#include "core/verdict/comparison.h"

enum { CULPRITS_MAX = 10 };

/* A view into a Run, which must outlive it. Costs are nanoseconds for one operation, spent in the
 * function itself and not in what it calls. */
typedef struct {
    const char *function;
    double base;
    double head;
    const char *stack; /* the dearest that ends in it, on the side where it costs more */
} Culprit;

/* Whether the row changed, in a metric that a profile can account for. */
bool culprits_wanted(const Comparison *comparison);

/* Whether the row's workload has a profile that was taken for a change in the row's direction. */
bool culprits_known(const Comparison *comparison);

/* A GArray of Culprit, largest difference first: those that moved in the profile's direction, by
 * more than the sampling's own error. */
GArray *culprits_rank(const Profile *profile);

json_t *culprits_to_json(const Profile *profile);
