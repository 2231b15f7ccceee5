#include "core/history/fit.h"

#include <glib.h>
#include <math.h>

enum { REACH = 20 }; /* how far from a cut its other places are tried */

/* The chances at each point of a step, in a window of a hundred points, and of one that undoes the
 * last. */
static const double STEP_RATE = 0.0074, UNDO_RATE = 0.006;
/* A level that ends in fewer points than this is more often a run of noise. */
static const double BRIEF = 10;
static const double PLACE_TAIL = 0.04;

/* How many points the noise alone took a good part of `size` from their level. */
static int count_strays(const Noise *noise, double size) {
    float far = (float)fmax(0.4 * size / noise->window->scale, 4);
    int strays = 0;
    for (int i = 0; i < noise->window->count; i++)
        strays += fabsf(noise->residuals[i]) > far;
    return strays;
}

/* The logarithm of the chance of a cut between its two levels. */
static double prior(const Fit *fit, int cut) {
    const Window *window = fit->noise.window;
    const double *levels = fit->levels;
    double behind = cuts_length(&fit->cuts, cut - 1), ahead = cuts_length(&fit->cuts, cut);
    double size = fabs(levels[cut] - levels[cut - 1]);
    double error = window->scale * sqrt(1 / behind + 1 / ahead);
    double restless = 1 + count_strays(&fit->noise, size);

    /* Sizes are as likely to be between 10% and 20% as between 20% and 40%, above the threshold. */
    double chance =
        STEP_RATE * sqrt(100.0 / window->count) * error / (error + size + window->least);
    if (size < window->least)
        chance *= fmax(size / window->least, 0.3);
    chance *= pow(restless, -2 / behind);
    /* In a short series the first level cannot help being brief. */
    if (cut > 1 || behind < ahead)
        chance /= 1 + pow((cut > 1 ? BRIEF : fmin(BRIEF, ahead)) / behind, 3);

    /* A revert looks like a run of noise, so it is expected only where there is no other. */
    if (cut > 1) {
        double miss = (levels[cut] - levels[cut - 2]) / (error + window->least / 10);
        chance += UNDO_RATE / behind * exp(-miss * miss / 4) * pow(restless, -4.5);
    }
    return log(chance);
}

void fit_init(Fit *fit, const Window *window, Cuts cuts) {
    double residuals[WINDOW_MOST];
    fit->cuts = cuts;
    window_levels(window, &cuts, fit->levels, residuals);
    fit->score = noise_learn(&fit->noise, window, residuals);
    for (int cut = 1; cut <= cuts.count; cut++)
        fit->score += prior(fit, cut);
}

/* scores[i] is for the cut at `first` + i, up to `last`. */
static void score_places(const Fit *fit, int cut, int first, int last, double *scores) {
    const Noise *noise = &fit->noise;
    const double *logs = noise->window->logs;
    Sighting old[2], new[2];
    double lead = 0; /* of the old level over the new, for the points so far */
    for (int at = first - 1; at <= last; at++) {
        old[1] = noise_sight(noise, at, logs[at] - fit->levels[cut - 1]);
        new[1] = noise_sight(noise, at, logs[at] - fit->levels[cut]);
        if (at >= first) {
            lead -= noise_follow(noise, &new[0], new[1]);
            scores[at - first] = lead + noise_follow(noise, &old[0], new[1]);
            lead += noise_follow(noise, &old[0], old[1]);
        }
        old[0] = old[1];
        new[0] = new[1];
    }
}

CutPlace fit_place(const Fit *fit, int cut) {
    const uint8_t *edges = fit->cuts.edges;
    int first = MAX(edges[cut - 1] + LASTING, edges[cut] - REACH);
    int last = MIN(edges[cut + 1] - (cut == fit->cuts.count ? 1 : LASTING), edges[cut] + REACH);
    double chances[2 * REACH + 1] = {0}, top = -INFINITY, total = 0;
    score_places(fit, cut, first, last, chances);
    for (int i = 0; i <= last - first; i++)
        top = fmax(top, chances[i]);
    CutPlace place = {first, first, first};
    for (int i = 0; i <= last - first; i++)
        total += chances[i] = exp(chances[i] - top);

    double so_far = 0;
    for (int i = 0; i < last - first; i++) {
        so_far += chances[i] / total;
        place.earliest += so_far < PLACE_TAIL;
        place.at += so_far < 0.5;
        place.latest += so_far < 1 - PLACE_TAIL;
    }
    return place;
}
