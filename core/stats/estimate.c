#include "core/stats/estimate.h"

#include <glib.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>

static Estimate student_interval(double centre, double variance, double freedom, double tail) {
    double margin = variance > 0 ? gsl_cdf_tdist_Qinv(tail, freedom) * sqrt(variance) : 0;
    return (Estimate){centre, centre - margin, centre + margin};
}

static double variance_of_mean(const double *values, size_t count) {
    return gsl_stats_variance(values, 1, count) / (double)count;
}

Estimate estimate_mean(const double *values, size_t count, double tail) {
    if (count < 2)
        return (Estimate){count ? values[0] : NAN, NAN, NAN};
    return student_interval(gsl_stats_mean(values, 1, count), variance_of_mean(values, count),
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
    return student_interval(gsl_stats_mean(sorted + trim, 1, kept), variance, (double)kept - 1,
                            tail);
}

Estimate estimate_difference(const double *first, size_t first_count, const double *second,
                             size_t second_count, double tail) {
    if (!first_count || !second_count)
        return ESTIMATE_UNKNOWN;
    double centre = gsl_stats_mean(second, 1, second_count) - gsl_stats_mean(first, 1, first_count);
    if (first_count < 2 || second_count < 2)
        return (Estimate){centre, NAN, NAN};
    double a = variance_of_mean(first, first_count);
    double b = variance_of_mean(second, second_count);
    double freedom = (a + b) * (a + b) /
                     (a * a / ((double)first_count - 1) + b * b / ((double)second_count - 1));
    return student_interval(centre, a + b, freedom, tail);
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
