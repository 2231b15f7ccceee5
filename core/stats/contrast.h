/* The difference between two independent samples of fixed sizes, in the light of their suite. */
#pragma once

#include "core/stats/estimate.h"
#include "core/stats/modes.h"
#include "core/stats/spread.h"

typedef struct {
    size_t count;
    double mean;
    double variance;
    double least;
    double most;
} ContrastSample;

typedef struct {
    ContrastSample first;
    ContrastSample second;
    Spread suite;
    const Modes *modes;
} Contrast;

/* Takes at least two values, in rising order. */
ContrastSample contrast_sample(const double *sorted, size_t count);

/* The spread within the two samples, by themselves. */
Spread contrast_spread(const Contrast *contrast);

/* The mean of the second minus that of the first, with Student's interval. */
Estimate contrast_interval(const Contrast *contrast, double tail);

/* The same, made wide enough to allow for each sample having fallen into a mode of its own. */
Estimate contrast_guarded_interval(const Contrast *contrast, double tail);

/* The least tail at which the guarded interval excludes 0. */
double contrast_chance(const Contrast *contrast);

/* Benjamini and Hochberg's rule: `step` times the greatest k for which k of the chances are within
 * k steps, or one step if there is none. It sorts `chances`. */
double contrast_step_up(double *chances, size_t count, double step);
