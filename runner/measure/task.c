#include "runner/measure/task.h"

enum { MAX_BLOCKS = 300 };

static Row *add_row(Task *task, const Plan *plan, int size, Metric metric) {
    double threshold = plan->thresholds[metric];
    double stated =
        task->workload->threshold_percent ? 1 + task->workload->threshold_percent / 100 : 0;
    if (!threshold && metric == METRIC_TIME)
        threshold = stated;
    if (!threshold && metric == METRIC_OVERHEAD)
        threshold = fmax(stated, metric_default_threshold(metric));
    Row *row = run_add_row(task->trial, size, metric,
                           threshold ? threshold : metric_default_threshold(metric));
    g_ptr_array_add(task->open, row);
    return row;
}

static void plan_row(Task *task, const Plan *plan, int size, Metric metric) {
    bool size_is_wanted = !plan->size || !task->workload->axis || size == plan->size;
    if (measure_wants(plan, metric) && workload_has_metric(task->workload, metric) &&
        size_is_wanted)
        add_row(task, plan, size, metric);
}

static void plan_rows(Task *task, const Plan *plan) {
    const Workload *workload = task->workload;
    for (guint i = 0; i < workload->sizes->len; i++)
        plan_row(task, plan, g_array_index(workload->sizes, int, i), METRIC_TIME);
    for (guint i = 0; i < workload->sizes->len; i++)
        plan_row(task, plan, g_array_index(workload->sizes, int, i), METRIC_OVERHEAD);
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
    task->trial->folder = workload->compiled ? g_path_get_dirname(workload->manifest) : NULL;
    task->open = g_ptr_array_new();
    task->size_limit = G_MAXINT;
    task->fork_limit = plan->forks ? MIN(plan->forks, MAX_BLOCKS) : MAX_BLOCKS;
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
           (task_open_row(task, size, METRIC_TIME) || task_open_row(task, size, METRIC_OVERHEAD) ||
            task_open_row(task, 0, METRIC_GROWTH));
}

bool task_needs_baseline(const Task *task) {
    for (guint i = 0; i < task->open->len; i++)
        if (((const Row *)task->open->pdata[i])->metric == METRIC_OVERHEAD)
            return true;
    return false;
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
