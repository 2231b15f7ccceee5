#include "core/history/drift.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <string.h>

enum { ENDS = 5 };

bool drift_find(const double *logs, size_t count, double least, Drift *drift) {
    if (count < ENDS + 3)
        return false;
    double first[ENDS], last[ENDS];
    memcpy(first, logs, sizeof first);
    memcpy(last, logs + count - ENDS, sizeof last);
    *drift = (Drift){count - 1, gsl_stats_median(first, 1, ENDS), gsl_stats_median(last, 1, ENDS)};
    double moved = drift->after - drift->before;
    while (drift->since > 0 && (logs[drift->since] - drift->before) / moved > 0.1)
        drift->since--;
    return fabs(moved) > least;
}
