#include "core/stats/modes.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sf_gamma.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

enum {
    /* The widest gap that was seen is not the widest that can be, so each also counts towards wider
     * ones, by the ratio of the two to this power. */
    FADING = 8,
    /* Few rows show the widest gaps, so their share is known only roughly. */
    CAUTION = 2,
    HALVINGS = 32,
};

/* About this share of the rows with one mode pass for having two. */
#define UNUSUAL 0.1

typedef struct {
    double width;
    double weight; /* once finished: of this gap and all wider ones */
    double faded;  /* weight times width to the FADING; once finished, with all narrower ones */
} Gap;

struct Modes {
    double usual_gap;
    size_t rows;
    GArray *gaps;
};

Modes *modes_new(double usual_gap) {
    Modes *modes = g_new(Modes, 1);
    *modes = (Modes){usual_gap, 0, g_array_new(false, false, sizeof(Gap))};
    return modes;
}

void modes_free(Modes *modes) {
    g_array_unref(modes->gaps);
    g_free(modes);
}

/* The logarithm of the greatest chance, over all shares of slow forks, that each side falls into a
 * mode of its own. */
static double log_unlucky(size_t lower, size_t upper) {
    double slow = (double)upper / (double)(lower + upper);
    return (double)lower * log(1 - slow) + (double)upper * log(slow);
}

/* Whether the `lower` least values stand further from the rest than is usual with one mode. Where
 * they do not, Student's interval sees through the deal unaided. */
static bool stand_apart(const double *sorted, size_t count, size_t lower) {
    double t = gsl_stats_ttest(sorted + lower, 1, count - lower, sorted, 1, lower);
    return isinf(t) || (t > 0 && log(gsl_cdf_tdist_Q(t, (double)count - 2)) <=
                                     log(UNUSUAL) - gsl_sf_lnchoose(count, lower));
}

static void add_gap(Modes *modes, const double *sorted, size_t count, size_t lower, double weight) {
    if (!stand_apart(sorted, count, lower))
        return;
    double width = sorted[lower] - sorted[lower - 1];
    Gap gap = {width, weight, weight * pow(width, FADING)};
    g_array_append_val(modes->gaps, gap);
}

/* If nothing changed, every way to deal a row's forks to the two sides was as likely as the one
 * seen. So a row whose sides mingle shows what gap the unlucky deal would have left between them.
 */
void modes_add(Modes *modes, const double *base, size_t base_count, const double *head,
               size_t head_count) {
    modes->rows++;
    if (head[0] > base[base_count - 1] || base[0] > head[head_count - 1])
        return;
    size_t count = base_count + head_count;
    g_autofree double *all = g_new(double, count);
    memcpy(all, base, base_count * sizeof *all);
    memcpy(all + base_count, head, head_count * sizeof *all);
    gsl_sort(all, 1, count);
    double unlucky = log_unlucky(base_count, head_count);
    double mingled = exp(gsl_sf_lnchoose(count, base_count) + unlucky) - 2 * exp(unlucky);
    add_gap(modes, all, count, base_count, 0.5 / mingled);
    add_gap(modes, all, count, head_count, 0.5 / mingled);
}

static int widest_first(const void *one, const void *other) {
    double left = ((const Gap *)one)->width, right = ((const Gap *)other)->width;
    return (left < right) - (left > right);
}

void modes_finish(Modes *modes) {
    g_array_sort(modes->gaps, widest_first);
    Gap *gaps = (Gap *)(void *)modes->gaps->data;
    for (guint i = 1, count = modes->gaps->len; i < count; i++) {
        gaps[i].weight += gaps[i - 1].weight;
        gaps[count - 1 - i].faded += gaps[count - i].faded;
    }
}

/* The share of rows that have even modes at least this far apart. */
static double share_with(const Modes *modes, double gap) {
    if (gap <= 0)
        return 1;
    const Gap *gaps = (const Gap *)(void *)modes->gaps->data;
    guint wider = 0;
    for (guint end = modes->gaps->len; wider < end;) {
        guint middle = (wider + end) / 2;
        if (gaps[middle].width >= gap)
            wider = middle + 1;
        else
            end = middle;
    }
    double seen = (wider ? gaps[wider - 1].weight : 0) +
                  (wider < modes->gaps->len ? gaps[wider].faded / pow(gap, FADING) : 0);
    /* What is assumed weighs as much as one row. */
    double assumed = 1 / (1 + pow(gap / modes->usual_gap, 2));
    return fmin(1, CAUTION * (seen + assumed) / (double)(modes->rows + 1));
}

double modes_chance(const Modes *modes, size_t lower, size_t upper, double gap) {
    return share_with(modes, gap) * exp(log_unlucky(lower, upper));
}

double modes_least_gap(const Modes *modes, size_t lower, size_t upper, double tail) {
    double share = tail / exp(log_unlucky(lower, upper));
    if (share >= 1)
        return -INFINITY;
    double low = 0, high = modes->usual_gap;
    while (share_with(modes, high) > share)
        high *= 2;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        *(share_with(modes, middle) > share ? &low : &high) = middle;
    }
    return high;
}
