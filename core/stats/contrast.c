#include "core/stats/contrast.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>

ContrastSample contrast_sample(const double *sorted, size_t count) {
    return (ContrastSample){count, gsl_stats_mean(sorted, 1, count),
                            gsl_stats_variance(sorted, 1, count), sorted[0], sorted[count - 1]};
}

Spread contrast_spread(const Contrast *contrast) {
    double first = (double)contrast->first.count - 1, second = (double)contrast->second.count - 1;
    double squares = first * contrast->first.variance + second * contrast->second.variance;
    return (Spread){squares / (first + second), first + second};
}

/* Pooling alone would understate it where the smaller sample is the noisier. */
static Spread spread_of_difference(const Contrast *contrast) {
    double first = (double)contrast->first.count, second = (double)contrast->second.count;
    Spread pooled = spread_moderate(contrast_spread(contrast), contrast->suite);
    double apart = contrast->first.variance / first + contrast->second.variance / second;
    return (Spread){fmax(pooled.variance * (1 / first + 1 / second), apart), pooled.freedom};
}

static double difference(const Contrast *contrast) {
    return contrast->second.mean - contrast->first.mean;
}

Estimate contrast_interval(const Contrast *contrast, double tail) {
    Spread spread = spread_of_difference(contrast);
    return estimate_student(difference(contrast), spread.variance, spread.freedom, tail);
}

Estimate contrast_guarded_interval(const Contrast *contrast, double tail) {
    const ContrastSample *first = &contrast->first, *second = &contrast->second;
    Estimate interval = contrast_interval(contrast, tail);
    double gap = modes_least_gap(contrast->modes, first->count, second->count, tail);
    if (isfinite(gap)) {
        interval.low = fmin(interval.low, second->least - first->most - gap);
        interval.high = fmax(interval.high, second->most - first->least + gap);
    }
    return interval;
}

double contrast_chance(const Contrast *contrast) {
    const ContrastSample *first = &contrast->first, *second = &contrast->second;
    Spread spread = spread_of_difference(contrast);
    double distance = fabs(difference(contrast));
    double by_noise = spread.variance > 0
                          ? gsl_cdf_tdist_Q(distance / sqrt(spread.variance), spread.freedom)
                          : distance == 0;
    double gap = fmax(second->least - first->most, first->least - second->most);
    return fmax(by_noise, modes_chance(contrast->modes, first->count, second->count, gap));
}

double contrast_step_up(double *chances, size_t count, double step) {
    gsl_sort(chances, 1, count);
    while (count > 1 && chances[count - 1] > (double)count * step)
        count--;
    return (double)MAX(count, 1) * step;
}
