#include "core/stats/spread.h"

#include <glib.h>
#include <gsl/gsl_sf_psi.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

enum {
    LEAST_ROWS = 10,
    /* However alike most rows are, one may be unlike them all. */
    MOST_FREEDOM = 4,
    HALVINGS = 30,
};

/* Exact counts have no variance, and zero has no logarithm. */
#define LEAST_VARIANCE 1e-16

/* The mean logarithm of a sample variance whose true variance is 1. */
static double log_bias(double freedom) {
    return gsl_sf_psi(freedom / 2) - log(freedom / 2);
}

/* The variance of that logarithm. */
static double log_scatter(double freedom) {
    return gsl_sf_psi_1(freedom / 2);
}

static double freedom_for_scatter(double scatter) {
    double low = 0, high = MOST_FREEDOM;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        *(log_scatter(middle) > scatter ? &low : &high) = middle;
    }
    return high;
}

Spread spread_of_suite(const Spread *rows, size_t count) {
    if (count < LEAST_ROWS)
        return (Spread){0, 0};
    g_autofree double *logarithms = g_new(double, count);
    double by_chance = 0;
    for (size_t i = 0; i < count; i++) {
        logarithms[i] = log(fmax(rows[i].variance, LEAST_VARIANCE)) - log_bias(rows[i].freedom);
        by_chance += log_scatter(rows[i].freedom) / (double)count;
    }
    double freedom = freedom_for_scatter(gsl_stats_variance(logarithms, 1, count) - by_chance);
    return (Spread){exp(gsl_stats_mean(logarithms, 1, count) + log_bias(freedom)), freedom};
}

Spread spread_moderate(Spread row, Spread suite) {
    double freedom = row.freedom + suite.freedom;
    double shared = (row.variance * row.freedom + suite.variance * suite.freedom) / freedom;
    return (Spread){fmax(row.variance, shared), freedom};
}
