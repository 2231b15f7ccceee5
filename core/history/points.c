#include "core/history/points.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

size_t points_join(Reading *readings, size_t count) {
    g_autofree double *values = g_new(double, count);
    size_t joined = 0;
    for (size_t i = 0; i < count;) {
        guint revision = readings[i].revision;
        size_t finite = 0;
        for (; i < count && readings[i].revision == revision; i++)
            if (isfinite(readings[i].value))
                values[finite++] = readings[i].value;
        readings[joined++] =
            (Reading){revision, finite ? gsl_stats_median(values, 1, finite) : NAN};
    }
    return joined;
}

size_t points_logs(Reading *readings, size_t count, double *logs) {
    size_t joined = points_join(readings, count), kept = 0;
    for (size_t i = 0; i < joined; i++)
        if (readings[i].value > 0) {
            logs[kept] = log(readings[i].value);
            readings[kept++] = readings[i];
        }
    return kept;
}
