#include "core/history/search.h"

#include "core/history/guess.h"

#include <glib.h>
#include <math.h>

enum { ROUNDS = 3, REMEMBERED = 32 };

static const double LOW_PENALTY = 4.5, HIGH_PENALTY = 14;
/* In score: what a cut may lose and stay, and what a better place for it might gain. */
static const double BENEFIT_OF_DOUBT = 0.7, MOVING_GAIN = 8;

typedef struct {
    const Window *window;
    Fit *best;
    /* The search keeps coming back to the same cuts. */
    struct {
        Cuts cuts;
        double score;
    } seen[REMEMBERED];
    int seen_count;
} Search;

static double score(Search *search, Cuts cuts) {
    for (int i = 0; i < MIN(search->seen_count, REMEMBERED); i++)
        if (cuts_equal(&search->seen[i].cuts, &cuts))
            return search->seen[i].score;
    Fit fit;
    fit_init(&fit, search->window, cuts);
    int slot = search->seen_count++ % REMEMBERED;
    search->seen[slot].cuts = cuts;
    search->seen[slot].score = fit.score;
    return fit.score;
}

static bool try_cuts(Search *search, Cuts cuts) {
    double gain = score(search, cuts) - search->best->score +
                  BENEFIT_OF_DOUBT * (cuts.count - search->best->cuts.count);
    if (gain <= 0)
        return false;
    fit_init(search->best, search->window, cuts);
    return true;
}

/* As `try_cuts`, but cuts that come close get a second chance in their best places. */
static bool try_moved(Search *search, Cuts cuts, int first, int last) {
    if (score(search, cuts) < search->best->score - MOVING_GAIN)
        return false;
    if (try_cuts(search, cuts))
        return true;
    Fit fit;
    fit_init(&fit, search->window, cuts);
    for (int cut = MAX(first, 1); cut <= MIN(last, cuts.count); cut++)
        fit.cuts.edges[cut] = fit_place(&fit, cut).at;
    return try_cuts(search, fit.cuts);
}

static bool move_cuts(Search *search) {
    bool changed = false;
    for (int cut = 1; cut <= search->best->cuts.count; cut++) {
        Cuts cuts = search->best->cuts;
        cuts.edges[cut] = fit_place(search->best, cut).at;
        changed |= cuts.edges[cut] != search->best->cuts.edges[cut] && try_cuts(search, cuts);
    }
    return changed;
}

/* The best of the cuts without this one, or also without a neighbour. */
static Cuts best_without(Search *search, int cut) {
    const Cuts *cuts = &search->best->cuts;
    Cuts best = cuts_without(*cuts, cut, 1);
    for (int first = MAX(cut - 1, 1); first <= cut && first < cuts->count; first++) {
        Cuts fewer = cuts_without(*cuts, first, 2);
        if (score(search, fewer) > score(search, best))
            best = fewer;
    }
    return best;
}

static bool drop_cuts(Search *search) {
    bool changed = false;
    for (int cut = search->best->cuts.count; cut > 0; cut = MIN(cut - 1, search->best->cuts.count))
        changed |= try_moved(search, best_without(search, cut), cut - 1, cut);
    return changed;
}

static bool try_adding(Search *search, int segment, int at) {
    const Window *window = search->window;
    Cuts cuts = cuts_with(search->best->cuts, at);
    double levels[CUTS_MOST + 1], residuals[WINDOW_MOST];
    window_levels(window, &cuts, levels, residuals);
    return fabs(levels[segment + 1] - levels[segment]) > window->least / 2 &&
           try_moved(search, cuts, segment + 1, segment + 1);
}

/* How many of the newest points lie well to one side of the last level. */
static int count_fresh(const Fit *fit) {
    const Window *window = fit->noise.window;
    const double *newest = window->logs + window->count - 1;
    double level = fit->levels[fit->cuts.count], side = copysign(1, *newest - level);
    int count = 0, most = cuts_length(&fit->cuts, fit->cuts.count) - LASTING;
    while (count < most &&
           side * (newest[-count] - level) > fmax(window->least, fabs(*newest - level)) / 2)
        count++;
    return count;
}

static bool add_cuts(Search *search) {
    const Cuts *cuts = &search->best->cuts;
    int fresh = count_fresh(search->best);
    bool changed = fresh && try_adding(search, cuts->count, search->window->count - fresh);
    for (int segment = cuts->count; segment >= 0; segment--) {
        int at = guess_split(search->window, cuts, segment);
        changed |= at && try_adding(search, segment, at);
    }
    return changed;
}

void search_cuts(const Window *window, Fit *best, double *evidence) {
    Search search = {window, best};
    fit_init(best, window, guess_cuts(window, LOW_PENALTY));
    if (best->cuts.count) {
        try_cuts(&search, guess_cuts(window, HIGH_PENALTY));
        try_cuts(&search, cuts_none(window));
    }
    for (int round = 0; round < ROUNDS; round++) {
        bool changed = move_cuts(&search);
        changed |= drop_cuts(&search);
        changed |= add_cuts(&search);
        if (!changed)
            break;
    }
    for (int cut = 1; cut <= best->cuts.count; cut++)
        evidence[cut] = best->score - score(&search, best_without(&search, cut));
}
