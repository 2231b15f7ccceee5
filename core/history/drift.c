#include "core/history/drift.h"

#include "core/history/window.h"

#include <glib.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <string.h>

enum {
    END_LEAST = 12, /* the points at each end that tell its level */
    END_MOST = 20,
    LINE_LEAST = 8, /* the newest points that a line goes through */
    LINE_MOST = 120,
};

static double median(const double *values, size_t count) {
    double copy[END_MOST];
    memcpy(copy, values, count * sizeof *copy);
    return gsl_stats_median(copy, 1, count);
}

typedef struct {
    size_t length;
    double start; /* its value at its first point */
    double rise;
    double strength; /* Student's t of its slope, over what a line so long needs */
} Line;

/* A step or a run of slow nights fits a line badly, however large it is: its t stays below
 * sqrt(3 length). A host's load can rise smoothly, so a short line must also be a close fit. */
static double needed_t(double length, double roughness) {
    return (2 * sqrt(length) + 10 / length) * (1 + 30 * fmin(roughness, 1) / length);
}

/* The most convincing least-squares line that ends at the newest point and rises or falls by more
 * than `least_rise`. */
static Line best_line(const double *logs, size_t count, double least_rise) {
    Line best = {0};
    double newest = logs[count - 1], sum = 0, squares = 0, products = 0;
    for (size_t length = 1; length <= MIN(count, LINE_MOST); length++) {
        double n = (double)length, age = n - 1, value = logs[count - length] - newest;
        sum += value;
        squares += value * value;
        products += age * value;
        if (length < LINE_LEAST)
            continue;
        double spread = n * (n * n - 1) / 12, slope = (sum * age / 2 - products) / spread;
        double explained = slope * slope * spread, rise = slope * age;
        double left = fmax(squares - sum * sum / n - explained, 1e-9 * explained);
        double scatter = sqrt(left / (n - 2));
        double strength = sqrt(explained) / scatter / needed_t(n, scatter / least_rise);
        if (fabs(rise) > least_rise && strength > best.strength)
            best = (Line){length, newest + sum / n - rise / 2, rise, strength};
    }
    return best;
}

/* A steady creep is beyond doubt as soon as it has lasted past the threshold. */
static bool find_creep(const double *logs, size_t count, double least, Drift *drift) {
    Line line = best_line(logs, count, 0.8 * least);
    if (line.strength < 1)
        return false;
    size_t earlier = count - line.length;
    drift->before = earlier < LASTING ? line.start : median(logs, MIN(earlier, END_MOST));
    drift->after = median(logs + count - LASTING, LASTING);
    double side = copysign(1, line.rise);
    return side * (drift->after - drift->before) > least &&
           side * (line.start + line.rise - drift->before) > 1.2 * least;
}

/* Any other move must part the two ends of the series for longer than a run of noise lasts. */
static bool find_parting(const double *logs, size_t count, double least, Drift *drift) {
    size_t length = MIN(count / 2, END_MOST);
    if (length < END_LEAST)
        return false;
    drift->before = median(logs, length);
    drift->after = median(logs + count - length, length);
    double side = copysign(1, drift->after - drift->before), first[END_MOST], last[END_MOST];
    for (size_t i = 0; i < length; i++) {
        first[i] = side * logs[i];
        last[i] = side * logs[count - length + i];
    }
    size_t spikes = (length - END_LEAST) / 4;
    double gap = gsl_stats_select(last, 1, length, spikes) -
                 gsl_stats_select(first, 1, length, length - 1 - spikes);
    double newest = median(logs + count - (2 * LASTING - 1), 2 * LASTING - 1);
    return gap > 0.6 * least && fabs(drift->after - drift->before) > least &&
           side * (newest - drift->before) > least;
}

/* The point that best divides those near the first level from those that have left it. */
static size_t last_near(const double *logs, size_t count, double least, const Drift *drift) {
    double side = copysign(1, drift->after - drift->before);
    size_t since = 0;
    ptrdiff_t lead = 0, best = 0;
    for (size_t i = 1; i < count; i++) {
        lead += side * (logs[i] - drift->before) < least / 8 ? 1 : -1;
        if (lead >= best) {
            best = lead;
            since = i;
        }
    }
    return since;
}

bool drift_find(const double *logs, size_t count, double least, Drift *drift) {
    if (count < LINE_LEAST ||
        !(find_creep(logs, count, least, drift) || find_parting(logs, count, least, drift)))
        return false;
    drift->since = last_near(logs, count, least, drift);
    return true;
}
