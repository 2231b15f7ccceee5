#include "runner/measure/task.h"

#include "core/stats/looks.h"
#include "core/verdict/judge.h"

enum {
    MAX_BLOCKS = 300,
    /* For a cost whose other side cannot run the workload. */
    BLOCKS_UNOPPOSED = 3,
    MAX_BLOCKS_ALONE = 12,
    /* One timeout could be the machine's doing. */
    TIMEOUTS_TO_STOP = 2,
};

static Row *add_row(Task *task, const Plan *plan, int size, Metric metric) {
    double threshold = plan->thresholds[metric];
    if (!threshold && metric == METRIC_TIME && task->workload->threshold_percent)
        threshold = 1 + task->workload->threshold_percent / 100;
    Row *row = run_add_row(task->trial, size, metric,
                           threshold ? threshold : metric_default_threshold(metric));
    g_ptr_array_add(task->open, row);
    return row;
}

static void plan_row(Task *task, const Plan *plan, int size, Metric metric) {
    if (measure_wants(plan, metric) && workload_has_metric(task->workload, metric))
        add_row(task, plan, size, metric);
}

static void plan_rows(Task *task, const Plan *plan) {
    const Workload *workload = task->workload;
    for (guint i = 0; i < workload->sizes->len; i++)
        plan_row(task, plan, g_array_index(workload->sizes, int, i), METRIC_TIME);
    plan_row(task, plan, 0, METRIC_GROWTH);
    plan_row(task, plan, workload->count_size, METRIC_INSTRUCTIONS);
    plan_row(task, plan, g_array_index(workload->sizes, int, 0), METRIC_MEMORY);
    if (workload->many_threads && plan->metrics & 1U << METRIC_INSTRUCTIONS)
        task_stop_row(task, add_row(task, plan, workload->count_size, METRIC_INSTRUCTIONS),
                      STOP_UNCOUNTABLE,
                      "other threads do part of the work, which a count would miss");
}

Task *task_new(const Plan *plan, const Workload *workload, Run *run) {
    Task *task = g_new0(Task, 1);
    task->workload = workload;
    task->trial = run_add_trial(run, workload->name, workload->definition, workload->axis);
    task->open = g_ptr_array_new();
    task->size_limit = G_MAXINT;
    plan_rows(task, plan);
    if (!task->trial->rows->len) {
        run_remove_trial(run, task->trial);
        g_clear_pointer(&task, task_free);
    }
    return task;
}

void task_free(Task *task) {
    g_ptr_array_unref(task->open);
    g_free(task);
}

Row *task_open_row(const Task *task, int size, Metric metric) {
    for (guint i = 0; i < task->open->len; i++) {
        Row *row = task->open->pdata[i];
        if (row->size == size && row->metric == metric)
            return row;
    }
    return NULL;
}

bool task_needs_time(const Task *task, int size) {
    return size < task->size_limit && size >= g_array_index(task->workload->sizes, int, 0) &&
           (task_open_row(task, size, METRIC_TIME) || task_open_row(task, 0, METRIC_GROWTH));
}

void task_stop_row(Task *task, Row *row, Stop stop, const char *reason) {
    row->stopped = stop;
    row->blocks = task->blocks;
    row->reason = g_strdup(reason);
    g_ptr_array_remove(task->open, row);
}

void task_limit_size(Task *task, int size) {
    task->size_limit = size;
    for (guint i = task->open->len; i-- > 0;)
        if (((Row *)task->open->pdata[i])->size >= size)
            task_stop_row(task, task->open->pdata[i], STOP_TOO_SLOW, NULL);
}

static bool is_hopeless(const Task *task, const Cost *cost) {
    return cost->outcome == OUTCOME_TIMEOUT ? task->blocks >= TIMEOUTS_TO_STOP
                                            : cost->outcome != OUTCOME_OK;
}

/* Never fewer forks than a verdict needs, so that two saved runs can be compared. */
static bool is_known_well(const Task *task, const Run *run, const Cost *cost) {
    const Estimate *known = &cost->estimate;
    double spread = cost->row->metric == METRIC_GROWTH ? pow(10, known->high - known->value)
                                                       : known->high / known->value;
    return !task_is_unseen(task, run) &&
           (task->blocks >= MAX_BLOCKS_ALONE || spread <= cost->row->threshold);
}

/* With no comparison to decide, the row goes on for as long as a cost is worth refining. */
static bool costs_are_settled(const Task *task, const Run *run, const Row *row) {
    for (int subject = 0; subject < (int)run->subjects->len; subject++) {
        Cost cost = cost_of_row(task->trial, row, subject);
        bool enough = run->subjects->len > 1 ? task->blocks >= BLOCKS_UNOPPOSED
                                             : is_known_well(task, run, &cost);
        if (!is_hopeless(task, &cost) && !enough)
            return false;
    }
    return true;
}

static void review_row(Task *task, const Run *run, Row *row) {
    if (run->subjects->len == 1) {
        if (costs_are_settled(task, run, row)) {
            bool measured = cost_of_row(task->trial, row, 0).outcome == OUTCOME_OK;
            task_stop_row(task, row, measured ? STOP_DECIDED : STOP_OUTCOME, NULL);
        }
        return;
    }
    Comparison comparison = judge_row(run, task->trial, row);
    bool at_look = looks_next(judge_row_allowance(run), comparison.forks).forks == comparison.forks;
    if (is_hopeless(task, &comparison.base) || is_hopeless(task, &comparison.head)) {
        if (comparison.verdict != VERDICT_UNSUPPORTED || costs_are_settled(task, run, row))
            task_stop_row(task, row, STOP_OUTCOME, NULL);
    } else if (comparison.base.outcome != OUTCOME_OK || comparison.head.outcome != OUTCOME_OK) {
        return;
    } else if (at_look && (comparison.verdict != VERDICT_INCONCLUSIVE || comparison.advisory)) {
        task_stop_row(task, row, STOP_DECIDED, NULL);
    } else if (!comparison.forks && task->blocks >= TIMEOUTS_TO_STOP) {
        task_stop_row(task, row, STOP_OUTCOME, "too few sizes were measured on both sides");
    } else if (task->blocks >= MAX_BLOCKS) {
        task_stop_row(task, row, STOP_FORK_LIMIT, NULL);
    }
}

/* A size that timed out for good must not cost a deadline in each later block. */
static void avoid_timeouts(Task *task) {
    for (guint i = 0; task->blocks >= TIMEOUTS_TO_STOP && i < task->trial->forks->len; i++) {
        const Fork *fork = task->trial->forks->pdata[i];
        if (fork->outcome == OUTCOME_TIMEOUT)
            task->size_limit = MIN(task->size_limit, run_unfinished_size(fork));
    }
}

void task_review(Task *task, const Run *run) {
    for (guint i = task->open->len; i-- > 0;)
        review_row(task, run, task->open->pdata[i]);
    avoid_timeouts(task);
}

bool task_is_unseen(const Task *task, const Run *run) {
    return task->blocks < looks_next(judge_row_allowance(run), 0).forks;
}
