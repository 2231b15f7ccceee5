#include "core/history/guess.h"

#include <glib.h>
#include <math.h>

static const float DEAREST_POINT = 3.3F; /* in units, as the penalty is */
static const double LEAST_Z = 3.5;

/* Values of the window, half a unit or more apart, in units above its lowest. */
static int list_levels(const Window *window, const float *points, float *levels) {
    int count = 0;
    for (int i = 0; i < window->count; i++)
        if (count == 0 || points[window->order[i]] > levels[count - 1] + 0.5F)
            levels[count++] = points[window->order[i]];
    return count;
}

Cuts guess_cuts(const Window *window, double penalty) {
    double unit = fmax(window->scale / 2, 0.225 * window->least);
    float points[WINDOW_MOST], levels[WINDOW_MOST], costs[WINDOW_MOST] = {0};
    for (int i = 0; i < window->count; i++)
        points[i] = (float)((window->logs[i] - window->logs[window->order[0]]) / unit);
    int level_count = list_levels(window, points, levels);

    /* Viterbi's algorithm. The cheapest path to point i has its last cut at last_cut[i]. */
    int starts[WINDOW_MOST] = {0}, last_cut[WINDOW_MOST] = {0};
    float cheapest = 0;
    for (int i = 0; i < window->count; i++) {
        float fresh = cheapest + (float)penalty;
        cheapest = INFINITY;
        for (int level = 0; level < level_count; level++) {
            starts[level] = fresh < costs[level] ? i : starts[level];
            costs[level] =
                MIN(costs[level], fresh) + MIN(fabsf(points[i] - levels[level]), DEAREST_POINT);
            if (costs[level] < cheapest) {
                cheapest = costs[level];
                last_cut[i] = starts[level];
            }
        }
    }
    Cuts cuts = cuts_none(window);
    for (int at = last_cut[window->count - 1]; at >= LASTING; at = last_cut[at - 1])
        if (cuts.edges[1] - at >= LASTING)
            cuts = cuts_with(cuts, at);
    return cuts;
}

int guess_split(const Window *window, const Cuts *cuts, int segment) {
    int start = cuts->edges[segment], length = cuts_length(cuts, segment), ranked = 0;
    int members[WINDOW_MOST];
    for (int i = 0; i < window->count; i++)
        if ((int)window->order[i] >= start && (int)window->order[i] < start + length)
            members[ranked++] = (int)window->order[i] - start;
    const double *logs = window->logs + start;
    double ranks[WINDOW_MOST];
    for (int first = 0, end = 0; first < ranked; first = end) {
        while (end < ranked && logs[members[end]] == logs[members[first]])
            end++;
        for (int tied = first; tied < end; tied++)
            ranks[members[tied]] = (first + end - length) / 2.0;
    }

    int best = 0;
    double sum = 0, strongest = LEAST_Z * LEAST_Z;
    for (int at = 1; at <= ranked - LASTING; at++) {
        sum += ranks[at - 1];
        double z_squared = 12 * sum * sum / (at * (length - at) * (length + 1));
        if (at >= LASTING && z_squared > strongest) {
            strongest = z_squared;
            best = start + at;
        }
    }
    return best;
}
