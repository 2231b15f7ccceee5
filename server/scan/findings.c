#include "server/scan/findings.h"

#include "core/history/drift.h"
#include "core/history/steps.h"
#include "server/alerts/recovery.h"

enum {
    /* A step this near a known change is that change. */
    NEAR_POINTS = 2,
    /* Steps at the far end of a longer history were judged when more lay before them. */
    SETTLED_POINTS = 12,
    /* Drift that ends within this many points is too short a line to be found by itself. */
    TAIL_POINTS = 16,
    LEVEL_POINTS = 5,
};

static Spot spot_at(const Stretch *stretch, gssize index) {
    return stretch_sample(stretch, CLAMP(index, 0, (gssize)stretch->samples->len - 1))->spot;
}

/* The caller frees its figures. */
static Change describe(const Search *search, size_t at, double before, double after) {
    const Stretch *stretch = search->stretch;
    double ratio = exp(after - before);
    double head = stretch->anchor     ? stretch_sample(stretch, at)->value
                  : search->exponents ? after / G_LN10
                                      : exp(after);
    double base = search->exponents ? head - log10(ratio) : head / ratio;
    return (Change){
        .series_id = search->series_id,
        .verdict = (ratio > 1) != search->higher_is_better ? VERDICT_REGRESSED : VERDICT_IMPROVED,
        .figures =
            json_pack("{ss so so so sn sn sf sf}", "source", stretch->anchor ? "anchor" : "history",
                      "base", json_real_or_null(base), "head", json_real_or_null(head), "ratio",
                      json_real_or_null(ratio), "low", "high", "threshold", search->threshold,
                      "level", before),
    };
}

/* Where the step can lie, given what was measured in pairs. If nowhere, the machine moved, or the
 * series crept. */
static bool locate(const Search *search, const Step *step, Span *span) {
    const Stretch *stretch = search->stretch;
    *span = (Span){0};
    for (size_t i = MAX(step->earliest, 1); i <= step->latest; i++) {
        const Sample *sample = stretch_sample(stretch, i);
        bool same =
            sample->paired_low >= 1 / search->threshold && sample->paired_high <= search->threshold;
        if (same || change_is_ruled_out(exp(step->after - step->before), sample->paired_low,
                                        sample->paired_high))
            continue;
        span->base = span->base.id ? span->base : stretch_sample(stretch, i - 1)->spot;
        span->head = sample->spot;
    }
    return span->head.id != 0;
}

/* The best-founded change that is, or holds, the step. */
static Change *find_known(const Stretch *stretch, const GPtrArray *changes, const Step *step,
                          Verdict verdict) {
    Span near = {spot_at(stretch, (gssize)step->earliest - NEAR_POINTS - 1),
                 spot_at(stretch, (gssize)step->latest + NEAR_POINTS)};
    Span where = {spot_at(stretch, (gssize)step->at - 1), spot_at(stretch, (gssize)step->at)};
    Change *best = NULL;
    for (guint i = 0; i < changes->len; i++) {
        Change *known = changes->pdata[i];
        /* Measuring again rules a step out only where it looked. */
        bool covers =
            span_overlaps(known->span, known->standing == STANDING_DISMISSED ? where : near);
        if (known->verdict == verdict && covers && (!best || known->standing > best->standing))
            best = known;
    }
    return best;
}

/* Among a thousand series even a sure step is now and then noise, so a runner is asked first. */
static bool enter_step(const Search *search, GPtrArray *changes, const Step *step, Change *found) {
    Change *known = find_known(search->stretch, changes, step, found->verdict);
    if (known && known->standing != STANDING_DOUBTFUL)
        return false;
    bool waits = search->has_runner && (!known || known->pending);
    if (step->sure && !waits) {
        if (known)
            known->span = found->span;
        ledger_report(search->ledger, changes, found);
        return true;
    }
    if (!known && search->has_runner && (step->sure || found->verdict == VERDICT_REGRESSED))
        ledger_add(changes, found)->pending = true;
    return false;
}

bool findings_steps(const Search *search, bool *found, GError **error) {
    const Stretch *stretch = search->stretch;
    g_autoptr(GArray) steps =
        steps_find(stretch_logs(stretch), stretch->logs->len, log(search->threshold));
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = &g_array_index(steps, Step, i);
        Span span;
        if ((stretch->cut_short && step->at < SETTLED_POINTS) || !locate(search, step, &span))
            continue;
        GPtrArray *changes = ledger_open(search->ledger, search->series_id, error);
        if (!changes)
            return false;
        Change change = describe(search, step->at, step->before, step->after);
        G_GNUC_UNUSED g_autoptr(json_t) figures = change.figures;
        change.span = span;
        *found |= enter_step(search, changes, step, &change);
    }
    return true;
}

/* The drift that ends where the stretch begins. */
static Change *find_ongoing(const Search *search, const GPtrArray *changes) {
    for (guint i = 0; search->stretch->samples->len && i < changes->len; i++) {
        Change *known = changes->pdata[i];
        if (known->cause == CAUSE_DRIFT && !known->recovered.id &&
            known->span.head.id == spot_at(search->stretch, 0).id)
            return known;
    }
    return NULL;
}

static void restate(const Search *search, GPtrArray *changes, Change *drift, double level) {
    g_autoptr(json_t) earlier = drift->figures;
    drift->figures =
        describe(search, search->stretch->logs->len - 1, query_real(earlier, "level"), level)
            .figures;
    drift->changed = true;
    recovery_match(changes);
}

/* Drift that goes on is the same drift, so its alert follows it. Once it has
 * stopped, the next points tell how far it went. Returns whether it went on. */
static bool follow(const Search *search, GPtrArray *changes, Change *ongoing, const Drift *drift) {
    const Stretch *stretch = search->stretch;
    size_t count = stretch->logs->len;
    if (drift && (drift->after > drift->before) == (query_real(ongoing->figures, "ratio") > 1)) {
        recovery_extend(changes, ongoing, spot_at(stretch, (gssize)count - 1));
        restate(search, changes, ongoing, drift->after);
        return true;
    }
    if (count < LEVEL_POINTS || count > TAIL_POINTS)
        return false;
    double level = stretch_level(stretch, count - LEVEL_POINTS, LEVEL_POINTS);
    if ((level - query_real(ongoing->figures, "level")) /
            log(query_real(ongoing->figures, "ratio")) >
        1)
        restate(search, changes, ongoing, level);
    return false;
}

static bool has_pending_doubt(const GPtrArray *changes) {
    for (guint i = 0; i < changes->len; i++) {
        const Change *known = changes->pdata[i];
        if (known->standing == STANDING_DOUBTFUL && known->pending)
            return true;
    }
    return false;
}

bool findings_drift(const Search *search, GError **error) {
    const Stretch *stretch = search->stretch;
    Drift drift;
    bool drifted =
        drift_find(stretch_logs(stretch), stretch->logs->len, log(search->threshold), &drift);
    if (!drifted && !search->drifting)
        return true;
    GPtrArray *changes = ledger_open(search->ledger, search->series_id, error);
    if (!changes)
        return false;
    Change *ongoing = search->drifting ? find_ongoing(search, changes) : NULL;
    if ((ongoing && follow(search, changes, ongoing, drifted ? &drift : NULL)) || !drifted ||
        (search->has_runner && has_pending_doubt(changes)))
        return true;
    size_t last = stretch->logs->len - 1;
    Change change = describe(search, last, drift.before, drift.after);
    G_GNUC_UNUSED g_autoptr(json_t) figures = change.figures;
    change.cause = CAUSE_DRIFT;
    change.span = (Span){spot_at(stretch, (gssize)MIN(drift.since, last - 1)),
                         spot_at(stretch, (gssize)last)};
    ledger_report(search->ledger, changes, &change);
    return true;
}
