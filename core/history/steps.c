#include "core/history/steps.h"

#include "core/history/search.h"
#include "core/stats/estimate.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

enum { OVERLAP = 32 }; /* the points that a window sees beyond those that it answers for */

/* Logarithms of odds: for a step to be sure, to be worth measuring again, and to be a ramp. */
static const double SURE = 0.5, LIKELY = -0.5, GRADUAL = 4;
/* What a step at the threshold loses of those while it is new. Every night brings another chance to
 * be wrong about it, and waiting costs little. */
static const double HASTE = 3.5;

/* A step of just the threshold is measured below it half the time. Long segments leave an error
 * too, since levels wander. */
static double least_size(const Fit *fit, int cut) {
    const Window *window = fit->noise.window;
    double sizes[WINDOW_MOST];
    for (int i = 0; i < window->count; i++)
        sizes[i] = fabsf(fit->noise.residuals[i]);
    double deviation = 1.48 * window->scale * gsl_stats_median(sizes, 1, window->count);
    double share = 1.0 / cuts_length(&fit->cuts, cut - 1) + 1.0 / cuts_length(&fit->cuts, cut);
    double error = deviation * sqrt(share + 0.5);
    return window->least - CLAMP(2 * error, 0.02 * window->least, 0.35 * window->least);
}

static double misfit(const Window *window, int at, double expected) {
    double z = (window->logs[at] - expected) / window->scale;
    return 2 * log1p(z * z / 3);
}

/* Whether a straight line fits the `reach` points either side well, and better than the levels. */
static bool follows_line(const Fit *fit, int cut, int reach) {
    const Window *window = fit->noise.window;
    const uint8_t *edges = fit->cuts.edges;
    int first = MAX(edges[cut - 1], edges[cut] - reach);
    int count = MIN(edges[cut + 1], edges[cut] + reach) - first;
    double offsets[WINDOW_MOST];
    for (int i = 0; i < count; i++)
        offsets[i] = i - (count - 1) / 2.0;
    double mean = gsl_stats_mean(window->logs + first, 1, count);
    double slope = estimate_slope(offsets, window->logs + first, count), line = 0, levels = 0;
    for (int i = 0; i < count; i++) {
        line += misfit(window, first + i, mean + slope * offsets[i]);
        levels += misfit(window, first + i, fit->levels[cut - (first + i < edges[cut])]);
    }
    return line < 1.1 * count && line < levels - GRADUAL - 0.1 * count;
}

/* The search cuts a creep into stairs, but that is drift_find's to report. */
static bool is_gradual(const Fit *fit, int cut) {
    for (int reach = 4; reach <= 32; reach *= 2)
        if (follows_line(fit, cut, reach))
            return true;
    return false;
}

/* Whether a segment has more than a spike's points nearer to its level than to another. */
static bool lasts(const Fit *fit, int segment, double other) {
    const double *logs = fit->noise.window->logs;
    int count = 0;
    for (int i = fit->cuts.edges[segment]; i < fit->cuts.edges[segment + 1]; i++)
        count += fabs(logs[i] - fit->levels[segment]) < fabs(logs[i] - other);
    return count >= LASTING;
}

/* Returns false if the cut is not worth reporting. `start` is where the window lies. */
static bool describe(const Fit *fit, int cut, double evidence, size_t start, Step *step) {
    double before = fit->levels[cut - 1], after = fit->levels[cut], size = fabs(after - before);
    if (size <= least_size(fit, cut))
        return false;
    double newness = (double)LASTING / MAX(LASTING, cuts_length(&fit->cuts, cut));
    evidence -= HASTE * newness * fit->noise.window->least / size;
    if (evidence <= LIKELY || is_gradual(fit, cut))
        return false;
    CutPlace place = fit_place(fit, cut);
    bool sure = evidence > SURE && lasts(fit, cut - 1, after) && lasts(fit, cut, before) &&
                fit->cuts.edges[cut + 1] - place.at >= LASTING;
    *step =
        (Step){start + place.at, start + place.earliest, start + place.latest, before, after, sure};
    return true;
}

/* Two windows may place one step a little differently. */
static bool is_repeat(const GArray *steps, const Step *step, bool first_of_window) {
    if (steps->len == 0)
        return false;
    const Step *last = &g_array_index(steps, Step, steps->len - 1);
    bool same_way = (last->after > last->before) == (step->after > step->before);
    return step->at <= last->at ||
           (first_of_window && same_way && step->earliest <= last->latest + 1);
}

GArray *steps_find(const double *logs, size_t count, double least) {
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));
    if (count <= LASTING)
        return steps;
    size_t length = MIN(count, WINDOW_MOST);
    for (size_t from = 0, to; from < count; from = to) {
        size_t start = MIN(from - MIN(from, OVERLAP), count - length), known = steps->len;
        to = start + length == count ? count : start + length - OVERLAP;
        Window window;
        Fit fit;
        double evidence[CUTS_MOST + 1];
        window_init(&window, logs + start, length, least);
        search_cuts(&window, &fit, evidence);
        for (int cut = 1; cut <= fit.cuts.count; cut++) {
            Step step;
            if (describe(&fit, cut, evidence[cut], start, &step) && step.at < to &&
                step.latest + OVERLAP / 4 >= from && !is_repeat(steps, &step, steps->len == known))
                g_array_append_val(steps, step);
        }
    }
    return steps;
}
