#include "core/history/steps.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <string.h>

enum { WINDOW = 12, LASTING = 3 };

static double median(const double *values, size_t count) {
    double copy[WINDOW];
    memcpy(copy, values, count * sizeof *copy);
    return gsl_stats_median(copy, 1, count);
}

GArray *steps_find(const double *logs, size_t count, double least) {
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));
    for (size_t at = LASTING, start = 0; at < count; at++) {
        size_t behind = MIN(WINDOW, at - start), ahead = MIN(LASTING + 1, count - at);
        if (behind < LASTING)
            continue;
        double work[WINDOW], noise = gsl_stats_mad(logs + at - behind, 1, behind, work);
        Step step = {at,
                     at,
                     at,
                     median(logs + at - behind, behind),
                     median(logs + at, ahead),
                     ahead >= LASTING};
        bool moved = fabs(step.after - step.before) > fmax(0.9 * least, 5 * noise);
        for (size_t i = at; i < at + ahead; i++)
            moved = moved && fabs(logs[i] - step.after) < fabs(logs[i] - step.before);
        if (moved) {
            g_array_append_val(steps, step);
            start = at;
        }
    }
    return steps;
}
