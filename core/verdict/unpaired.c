#include "core/verdict/unpaired.h"

#include "core/stats/contrast.h"
#include "core/verdict/judge.h"
#include "core/verdict/scores.h"

#include <gsl/gsl_sort_double.h>

enum { LEAST_FORKS = 2 };

typedef struct {
    Comparison *comparison;
    Contrast contrast;
} Question;

/* The rows of one metric, which can tell about each other's noise. */
typedef struct {
    Modes *modes;
    GArray *spreads;
    Spread spread;
} Kin;

/* Sorts the scores. */
static ContrastSample sample_of(const Scores *scores) {
    double *values = (double *)(void *)scores->values->data;
    gsl_sort(values, 1, scores->values->len);
    return contrast_sample(values, scores->values->len);
}

static const char *shortage(const Trial *trial, bool pooled) {
    if (pooled)
        return "too few forks to judge: the file has JMH's mean alone, as CSV always does; "
               "run JMH with -f 5 -rf json";
    return trial->unit ? "too few forks to judge: iterations of one fork say nothing of the next; "
                         "run JMH with -f 5"
                       : "too few forks to judge: measure again with a larger --budget or --forks";
}

static void ask(Comparison *comparison, Kin *kin, GArray *questions) {
    const Cost *cost = &comparison->head;
    g_auto(Scores) base = scores_of_row(cost->trial, cost->row, 0);
    g_auto(Scores) head = scores_of_row(cost->trial, cost->row, 1);
    bool pooled = base.pooled || head.pooled;
    double before = comparison->base.estimate.value, now = cost->estimate.value;
    comparison->ratio.value =
        cost->row->metric == METRIC_GROWTH ? pow(10, now - before) : now / before;
    comparison->forks = pooled ? 0 : MIN(comparison->base.forks, cost->forks);
    comparison->verdict = VERDICT_INCONCLUSIVE;
    comparison->too_few_forks = comparison->forks < LEAST_FORKS;
    if (comparison->too_few_forks) {
        comparison->reason = shortage(cost->trial, pooled);
        return;
    }
    Question question = {
        comparison,
        {sample_of(&base), sample_of(&head), .modes = kin->modes},
    };
    modes_add(kin->modes, scores_values(&base), base.values->len, scores_values(&head),
              head.values->len);
    Spread spread = contrast_spread(&question.contrast);
    g_array_append_val(kin->spreads, spread);
    g_array_append_val(questions, question);
}

/* The ratio is that of the costs shown, which one wild fork can pull outside the interval. */
static Estimate ratio_within(const Comparison *comparison, Estimate difference) {
    Estimate bounds = estimate_power(10, difference);
    double ratio = comparison->ratio.value;
    return (Estimate){ratio, fmin(bounds.low, ratio), fmax(bounds.high, ratio)};
}

/* Each direction steps up by itself, so that many improvements make no regression easier to call.
 */
static double tail_of_direction(const Run *run, const GArray *questions, bool worse) {
    g_autofree double *chances = g_new(double, questions->len);
    size_t count = 0;
    for (guint i = 0; i < questions->len; i++) {
        const Question *question = &g_array_index(questions, Question, i);
        const Comparison *comparison = question->comparison;
        double ratio = comparison->ratio.value;
        bool agrees =
            (question->contrast.second.mean > question->contrast.first.mean) == (ratio > 1);
        if (agrees && comparison_shows_change(comparison, (Estimate){ratio, ratio, ratio}) &&
            comparison_is_worse(comparison) == worse && !judge_is_advisory(run, comparison))
            chances[count++] = contrast_chance(&question->contrast);
    }
    return contrast_step_up(chances, count, judge_row_allowance(run));
}

static void answer(const Run *run, const Question *question, double tail) {
    Comparison *comparison = question->comparison;
    Estimate narrow =
        ratio_within(comparison, contrast_interval(&question->contrast, JUDGE_MISS_ALLOWANCE));
    comparison->ratio = narrow;
    if (comparison_shows_same(comparison, narrow)) {
        comparison->verdict = VERDICT_SAME;
    } else if (judge_is_advisory(run, comparison)) {
        comparison->advisory = true;
        comparison->reason = JUDGE_ADVISORY_REASON;
    } else if (comparison_shows_change(comparison, narrow)) {
        comparison->ratio =
            ratio_within(comparison, contrast_guarded_interval(&question->contrast, tail));
        comparison->suspect = !comparison_shows_change(comparison, comparison->ratio);
        if (!comparison->suspect)
            comparison->verdict = comparison_change(comparison);
    }
}

static void learn_noise(Kin *kins, GArray *questions) {
    for (Kin *kin = kins; kin < kins + METRIC_COUNT; kin++) {
        modes_finish(kin->modes);
        kin->spread = spread_of_suite((Spread *)(void *)kin->spreads->data, kin->spreads->len);
    }
    for (guint i = 0; i < questions->len; i++) {
        Question *question = &g_array_index(questions, Question, i);
        question->contrast.suite = kins[question->comparison->head.row->metric].spread;
    }
}

void unpaired_judge(const Run *run, GArray *comparisons) {
    Kin kins[METRIC_COUNT];
    for (Metric metric = 0; metric < METRIC_COUNT; metric++)
        kins[metric] = (Kin){modes_new(2 * log10(metric_default_threshold(metric))),
                             g_array_new(false, false, sizeof(Spread))};
    g_autoptr(GArray) questions = g_array_new(false, false, sizeof(Question));
    for (guint i = 0; i < comparisons->len; i++) {
        Comparison *comparison = &g_array_index(comparisons, Comparison, i);
        if (comparison->base.outcome == OUTCOME_OK && comparison->head.outcome == OUTCOME_OK)
            ask(comparison, &kins[comparison->head.row->metric], questions);
    }
    learn_noise(kins, questions);
    double for_worse = tail_of_direction(run, questions, true);
    double for_better = tail_of_direction(run, questions, false);
    for (guint i = 0; i < questions->len; i++) {
        const Question *question = &g_array_index(questions, Question, i);
        answer(run, question, comparison_is_worse(question->comparison) ? for_worse : for_better);
    }
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        modes_free(kins[metric].modes);
        g_array_unref(kins[metric].spreads);
    }
}
