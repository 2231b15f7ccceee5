#include "core/verdict/judge.h"

#include "core/stats/looks.h"
#include "core/verdict/scores.h"
#include "core/verdict/unpaired.h"

enum { BASE, HEAD };

double judge_row_allowance(const Run *run) {
    return run->false_alarm_rate / run->family / MAX(run->shards, 1);
}

static Estimate ratio_of(const GArray *differences, double tail) {
    size_t trim = looks_trim((int)differences->len, tail);
    return estimate_power(10, estimate_trimmed_mean((const double *)(void *)differences->data,
                                                    differences->len, trim, tail));
}

static bool compilers_differ(const Run *run) {
    const Subject *base = run->subjects->pdata[BASE];
    return g_strcmp0(base->compiler, run_head(run)->compiler) != 0;
}

bool judge_is_advisory(const Run *run, const Comparison *comparison) {
    return comparison->head.row->metric == METRIC_INSTRUCTIONS && compilers_differ(run);
}

static void judge_pairs(const Run *run, Comparison *comparison) {
    const Row *row = comparison->head.row;
    g_auto(Scores) base = scores_of_row(comparison->head.trial, row, BASE);
    g_auto(Scores) head = scores_of_row(comparison->head.trial, row, HEAD);
    g_autoptr(GArray) differences = scores_paired_differences(&base, &head);
    int forks = comparison->forks = (int)differences->len;
    Look for_same = looks_next(JUDGE_MISS_ALLOWANCE, forks);
    Look for_change = looks_next(judge_row_allowance(run), forks);
    Estimate narrow = ratio_of(differences, for_same.tail);
    Estimate wide = comparison->ratio = ratio_of(differences, for_change.tail);
    bool may_be_same = forks >= looks_next(JUDGE_MISS_ALLOWANCE, 0).forks;
    bool may_change = forks >= looks_next(judge_row_allowance(run), 0).forks;

    comparison->screened = base.shared || head.shared;
    if (may_be_same && comparison_shows_same(comparison, narrow)) {
        comparison->verdict = VERDICT_SAME;
        comparison->ratio = narrow;
        comparison->final = forks == for_same.forks;
    } else if (may_be_same && judge_is_advisory(run, comparison)) {
        comparison->advisory = comparison->final = true;
        comparison->ratio = narrow;
        comparison->reason = JUDGE_ADVISORY_REASON;
    } else if (may_change && comparison_shows_change(comparison, wide) && !comparison->screened) {
        comparison->verdict = comparison_change(comparison);
        comparison->final = forks == for_change.forks;
    } else {
        comparison->suspect = may_be_same && comparison_shows_change(comparison, narrow);
        comparison->ratio = comparison->suspect ? wide : narrow;
        comparison->reason = row->reason || may_change ? row->reason : "too few forks to judge";
    }
    /* Pairs give the best estimate of how the sides differ, so head is stated relative to base. */
    double level = comparison->base.estimate.value;
    if (forks)
        comparison->head.estimate.value = row->metric == METRIC_GROWTH
                                              ? level + log10(comparison->ratio.value)
                                              : level * comparison->ratio.value;
}

/* The shortest or the longest time that a subject's forks spent timing the row's size. */
static double seconds_spent(const Cost *cost, int subject, double (*pick)(double, double)) {
    double seconds = NAN;
    for (guint i = 0; i < cost->trial->forks->len; i++) {
        const Fork *fork = cost->trial->forks->pdata[i];
        const Measurement *timed = scores_find_measurement(fork, cost->row->size, METRIC_TIME);
        if (timed && fork->subject == subject && !fork->baseline)
            seconds = pick(seconds, timed->seconds);
    }
    return seconds;
}

/* A side that never finishes a size is at least as much slower as it was given longer. */
static bool judge_timeout(Comparison *comparison) {
    bool head_is_slow = comparison->head.outcome == OUTCOME_TIMEOUT;
    const Cost *slow = head_is_slow ? &comparison->head : &comparison->base;
    const Cost *fast = head_is_slow ? &comparison->base : &comparison->head;
    if (slow->row->metric != METRIC_TIME || slow->forks ||
        slow->timeouts < COST_TIMEOUTS_TO_COUNT || !fast->forks || fast->outcome != OUTCOME_OK)
        return false;
    double bound = seconds_spent(slow, head_is_slow ? HEAD : BASE, fmin) /
                   seconds_spent(fast, head_is_slow ? BASE : HEAD, fmax);
    /* Set-up is part of those times, so a bound near 1 says nothing about the operation. */
    if (!isfinite(bound) || bound < 2 * slow->row->threshold)
        return false;
    comparison->ratio =
        head_is_slow ? (Estimate){bound, bound, NAN} : (Estimate){1 / bound, NAN, 1 / bound};
    comparison->forks = fast->forks;
    comparison->verdict = head_is_slow ? VERDICT_REGRESSED : VERDICT_IMPROVED;
    return true;
}

Comparison judge_row(const Run *run, const Trial *trial, const Row *row) {
    Comparison comparison = {
        .base = cost_of_row(trial, row, BASE),
        .head = cost_of_row(trial, row, HEAD),
        .ratio = ESTIMATE_UNKNOWN,
    };
    const Cost *worse =
        comparison.base.outcome > comparison.head.outcome ? &comparison.base : &comparison.head;
    if (worse->outcome == OUTCOME_OK) {
        comparison.verdict = VERDICT_INCONCLUSIVE;
        if (run->paired)
            judge_pairs(run, &comparison);
    } else {
        comparison.reason = worse->reason;
        comparison.lost_support = comparison.head.outcome == OUTCOME_UNSUPPORTED &&
                                  comparison.base.outcome == OUTCOME_OK &&
                                  !(row->head_alone && compilers_differ(run));
        if (worse->outcome == OUTCOME_UNSUPPORTED)
            comparison.verdict = VERDICT_UNSUPPORTED;
        else if (worse->outcome == OUTCOME_FAILED || !judge_timeout(&comparison))
            comparison.verdict = VERDICT_FAILED;
    }
    return comparison;
}

GArray *judge_run(const Run *run) {
    GArray *comparisons = g_array_new(false, false, sizeof(Comparison));
    for (guint i = 0; i < run->workloads->len; i++) {
        const Trial *trial = run->workloads->pdata[i];
        for (guint j = 0; j < trial->rows->len; j++) {
            if (!cost_row_is_reported(trial->rows->pdata[j]))
                continue;
            Comparison comparison = judge_row(run, trial, trial->rows->pdata[j]);
            g_array_append_val(comparisons, comparison);
        }
    }
    if (!run->paired)
        unpaired_judge(run, comparisons);
    return comparisons;
}
