/* Estimates with confidence intervals. Pure functions of arrays of numbers. */
#pragma once

#include <math.h>
#include <stddef.h>

/* NAN stands for a part that is unknown, or a side that is unbounded. */
typedef struct {
    double value;
    double low;
    double high;
} Estimate;

#define ESTIMATE_UNKNOWN ((Estimate){NAN, NAN, NAN})

/* In each of these, `tail` is the chance that the truth lies beyond one given bound. */

/* Student's interval around a centre whose own variance is `variance`. */
Estimate estimate_student(double centre, double variance, double freedom, double tail);

/* The mean without the `trim` lowest and the `trim` highest values, with Tukey and McLaughlin's
 * interval. */
Estimate estimate_trimmed_mean(const double *values, size_t count, size_t trim, double tail);

/* `base` raised to each part. */
Estimate estimate_power(double base, Estimate exponent);

/* What one fork's slices say that an operation costs. Interruptions only ever add to a slice, so
 * the dearest slices are left out. */
double estimate_typical(const double *slices, size_t count);

/* The geometric median of second[i] / first[i]. */
double estimate_median_ratio(const double *first, const double *second, size_t count);

/* The slope of the least-squares line. */
double estimate_slope(const double *x, const double *y, size_t count);
