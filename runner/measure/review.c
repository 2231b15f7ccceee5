#include "runner/measure/review.h"

#include "core/stats/looks.h"
#include "core/verdict/judge.h"

enum {
    /* For a cost whose other side cannot run the workload. */
    BLOCKS_UNOPPOSED = 3,
    MAX_BLOCKS_ALONE = 12,
    BLOCKS_WITHOUT_A_PAIR = 3,
    FORKS_TO_SHOW_NOISE = 7,
    /* Fewer forks say too little about the noise to give up on a row. */
    LEAST_FORKS_TO_GIVE_UP = 15,
};

/* A run of one subject gets as many forks as a change needs, so that two such runs compare. */
static int blocks_for_change(const Run *run) {
    return looks_next(judge_row_allowance(run), 0).forks;
}

static bool is_hopeless(const Cost *cost) {
    return cost->outcome == OUTCOME_TIMEOUT ? cost->timeouts >= COST_TIMEOUTS_TO_COUNT
                                            : cost->outcome != OUTCOME_OK;
}

static void review_cost(Task *task, const Run *run, Row *row) {
    Cost cost = cost_of_row(task->trial, row, 0);
    const Estimate *known = &cost.estimate;
    double spread = row->metric == METRIC_GROWTH ? pow(10, known->high - known->value)
                                                 : known->high / known->value;
    if (is_hopeless(&cost))
        task_stop_row(task, row, STOP_OUTCOME, NULL);
    else if (task->blocks >= blocks_for_change(run) && spread <= row->threshold)
        task_stop_row(task, row, STOP_DECIDED, NULL);
    else if (task->blocks >= MAX_BLOCKS_ALONE)
        task_stop_row(task, row, STOP_FORK_LIMIT, NULL);
}

/* Where only one side can run the workload, its cost is still worth a point. */
static bool wants_lone_cost(const Task *task, const Comparison *comparison) {
    return comparison->verdict == VERDICT_UNSUPPORTED && task->blocks < BLOCKS_UNOPPOSED &&
           MIN(comparison->base.outcome, comparison->head.outcome) == OUTCOME_OK;
}

/* Whether the interval, shrinking as it has, would still be too wide at the fork limit. */
static bool is_too_noisy(const Task *task, const Comparison *comparison) {
    double distance = fabs(log(comparison->ratio.value));
    double threshold = log(comparison->head.row->threshold);
    double margin = log(comparison->ratio.high / comparison->ratio.value) *
                    sqrt((double)comparison->forks / task->fork_limit);
    return comparison->forks >= LEAST_FORKS_TO_GIVE_UP && margin > fmax(distance, threshold);
}

/* Some counts depend on the state of malloc or of a buffer, and cannot resolve what an exact one
 * does. */
static bool is_noisy_count(const Comparison *comparison) {
    const Row *row = comparison->head.row;
    const Estimate *base = &comparison->base.estimate;
    return row->metric == METRIC_INSTRUCTIONS && comparison->forks >= FORKS_TO_SHOW_NOISE &&
           row->threshold == metric_default_threshold(METRIC_INSTRUCTIONS) &&
           base->high / base->low > row->threshold;
}

static void review_comparison(Task *task, const Run *run, Row *row) {
    Comparison comparison = judge_row(run, task->trial, row);
    if (is_hopeless(&comparison.base) || is_hopeless(&comparison.head)) {
        if (!wants_lone_cost(task, &comparison))
            task_stop_row(task, row, STOP_OUTCOME, NULL);
    } else if (comparison.final) {
        task_stop_row(task, row, STOP_DECIDED, NULL);
    } else if (!comparison.forks && task->blocks - row->first_block >= BLOCKS_WITHOUT_A_PAIR) {
        task_stop_row(task, row, STOP_OUTCOME, "the forks gave nothing to compare");
    } else if (is_noisy_count(&comparison)) {
        row->threshold = metric_default_threshold(METRIC_TIME);
        if (comparison.base.estimate.high / comparison.base.estimate.value > row->threshold)
            task_stop_row(task, row, STOP_TOO_NOISY, "the count does not repeat");
    } else if (is_too_noisy(task, &comparison)) {
        task_stop_row(task, row, STOP_TOO_NOISY, "forks differ too much for this threshold");
    } else if (comparison.suspect && comparison.screened && task->blocks < task->fork_limit) {
        row->first_block = task->blocks;
        task->sharing = false;
    }
    /* A suspect is owed its next look, whatever else is waiting, for up to twice the first. */
    int forks = task->blocks - row->first_block;
    if (comparison.suspect && forks < 2 * blocks_for_change(run))
        task->owed_blocks =
            MAX(task->owed_blocks,
                row->first_block + looks_next(judge_row_allowance(run), forks + 1).forks);
}

/* A size that timed out for good must not cost a deadline in each later block. */
static void avoid_timeouts(Task *task) {
    int timeouts[RUN_MAX_SUBJECTS] = {0};
    for (guint i = 0; i < task->trial->forks->len; i++) {
        const Fork *fork = task->trial->forks->pdata[i];
        if (fork->outcome == OUTCOME_TIMEOUT && ++timeouts[fork->subject] >= COST_TIMEOUTS_TO_COUNT)
            task->size_limit = MIN(task->size_limit, run_unfinished_size(fork));
    }
}

bool review_is_owed(const Task *task, const Run *run) {
    int first_look =
        run->subjects->len > 1 ? looks_next(JUDGE_MISS_ALLOWANCE, 0).forks : blocks_for_change(run);
    return task->open->len && task->blocks < MAX(first_look, task->owed_blocks);
}

void review_task(Task *task, const Run *run) {
    for (guint i = task->open->len; i-- > 0;)
        (run->subjects->len == 1 ? review_cost : review_comparison)(task, run,
                                                                    task->open->pdata[i]);
    while (task->open->len && task->blocks >= task->fork_limit)
        task_stop_row(task, task->open->pdata[0], STOP_FORK_LIMIT,
                      "undecided at the limit of forks");
    avoid_timeouts(task);
}
