#include "core/history/window.h"

#include <glib.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <string.h>

enum { QUANTILES = 15 };

/* The median and the lowest sixth of the distance between two standard normal values. */
static const double MEDIAN_GAP = 0.954, SIXTH_GAP = 0.3;
/* Finer noise than this share of the threshold tells nothing, and exact series have none. */
static const double FINEST = 0.07;
/* A median gap of more grains than this is one between modes. */
static const double WIDEST = 2.5;

void window_init(Window *window, const double *logs, size_t count, double least) {
    *window = (Window){logs, (int)count, least};
    gsl_sort_index(window->order, logs, 1, count);

    /* Steps hardly touch the gaps between neighbours. */
    double gaps[WINDOW_MOST];
    for (size_t i = 1; i < count; i++)
        gaps[i - 1] = fabs(logs[i] - logs[i - 1]);
    double median = gsl_stats_select(gaps, 1, count - 1, (count - 1) / 2) / MEDIAN_GAP;
    double sixth = gsl_stats_select(gaps, 1, count - 1, (count - 1) / 6) / SIXTH_GAP;
    window->grain = fmax(fmin(sixth, median), fmax(FINEST * least, 1e-9));
    window->scale = CLAMP(median, window->grain, WIDEST * window->grain);
}

static double quantile(const double *sorted, int count, double share) {
    double place = CLAMP(share * count - 0.5, 0, count - 1);
    int below = (int)place;
    return sorted[below] + (place - below) * (sorted[MIN(below + 1, count - 1)] - sorted[below]);
}

/* A median jumps from one mode to another when their shares differ, but most quantiles stay in
 * theirs. */
static double shift(const double *from, int from_count, const double *to, int to_count) {
    double shifts[QUANTILES];
    int count = MIN(to_count, QUANTILES);
    for (int i = 0; i < count; i++) {
        double share = (i + 0.5) / count;
        shifts[i] = quantile(to, to_count, share) - quantile(from, from_count, share);
    }
    return gsl_stats_median(shifts, 1, count);
}

void window_levels(const Window *window, const Cuts *cuts, double *levels, double *residuals) {
    int segments[WINDOW_MOST] = {0}, filled[CUTS_MOST + 1], longest = 0;
    for (int s = 0; s <= cuts->count; s++) {
        filled[s] = cuts->edges[s];
        for (int i = cuts->edges[s]; i < cuts->edges[s + 1]; i++)
            segments[i] = s;
        if (cuts_length(cuts, s) > cuts_length(cuts, longest))
            longest = s;
    }
    double sorted[WINDOW_MOST] = {0};
    for (int i = 0; i < window->count; i++)
        sorted[filled[segments[window->order[i]]]++] = window->logs[window->order[i]];

    const double *model = sorted + cuts->edges[longest];
    int length = cuts_length(cuts, longest);
    double middle = quantile(model, length, 0.5);
    for (int s = 0; s <= cuts->count; s++) {
        levels[s] = middle;
        if (s != longest)
            levels[s] += shift(model, length, sorted + cuts->edges[s], cuts_length(cuts, s));
    }
    for (int i = 0; i < window->count; i++)
        residuals[i] = window->logs[i] - levels[segments[i]];
}

Cuts cuts_none(const Window *window) {
    return (Cuts){0, {0, window->count}};
}

Cuts cuts_with(Cuts cuts, int at) {
    int i = ++cuts.count;
    for (; cuts.edges[i] > at; i--)
        cuts.edges[i + 1] = cuts.edges[i];
    cuts.edges[i + 1] = at;
    return cuts;
}

Cuts cuts_without(Cuts cuts, int first, int count) {
    cuts.count -= count;
    memmove(cuts.edges + first, cuts.edges + first + count, cuts.count + 2 - first);
    return cuts;
}

bool cuts_equal(const Cuts *first, const Cuts *second) {
    return first->count == second->count &&
           memcmp(first->edges, second->edges, first->count + 1) == 0;
}
