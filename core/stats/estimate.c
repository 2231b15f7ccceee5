#include "core/stats/estimate.h"

#include <glib.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>

Estimate estimate_student(double centre, double variance, double freedom, double tail) {
    double margin = variance > 0 ? gsl_cdf_tdist_Qinv(tail, freedom) * sqrt(variance) : 0;
    return (Estimate){centre, centre - margin, centre + margin};
}

static double variance_of_mean(const double *values, size_t count) {
    return gsl_stats_variance(values, 1, count) / (double)count;
}

static Estimate estimate_mean(const double *values, size_t count, double tail) {
    if (count < 2)
        return (Estimate){count ? values[0] : NAN, NAN, NAN};
    return estimate_student(gsl_stats_mean(values, 1, count), variance_of_mean(values, count),
                            (double)count - 1, tail);
}

Estimate estimate_trimmed_mean(const double *values, size_t count, size_t trim, double tail) {
    if (!trim || count < 2 * trim + 2)
        return estimate_mean(values, count, tail);
    g_autofree double *sorted = g_memdup2(values, count * sizeof *values);
    gsl_sort(sorted, 1, count);
    for (size_t i = 0; i < trim; i++) {
        sorted[i] = sorted[trim];
        sorted[count - 1 - i] = sorted[count - 1 - trim];
    }
    size_t kept = count - 2 * trim;
    double variance = gsl_stats_tss(sorted, 1, count) / (double)(kept * (kept - 1));
    return estimate_student(gsl_stats_mean(sorted + trim, 1, kept), variance, (double)kept - 1,
                            tail);
}

Estimate estimate_power(double base, Estimate exponent) {
    return (Estimate){pow(base, exponent.value), pow(base, exponent.low), pow(base, exponent.high)};
}

double estimate_typical(const double *slices, size_t count) {
    g_autofree double *sorted = g_memdup2(slices, count * sizeof *slices);
    gsl_sort(sorted, 1, count);
    return gsl_stats_mean(sorted, 1, (count + 1) / 2);
}

double estimate_median_ratio(const double *first, const double *second, size_t count) {
    g_autofree double *logarithms = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        logarithms[i] = log(second[i] / first[i]);
    return exp(gsl_stats_median(logarithms, 1, count));
}

double estimate_slope(const double *x, const double *y, size_t count) {
    return gsl_stats_covariance(x, 1, y, 1, count) / gsl_stats_variance(x, 1, count);
}
