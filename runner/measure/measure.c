#include "runner/measure/measure.h"

#include "core/run/secrets.h"
#include "runner/jdk/hash.h"
#include "runner/measure/ladder.h"
#include "runner/measure/progress.h"
#include "runner/system/folders.h"
#include "runner/system/lock.h"

#include <sys/resource.h>

#define FALSE_ALARM_RATE 0.01

typedef struct {
    const Plan *plan;
    const Contender *contenders[RUN_MAX_SUBJECTS];
    Run *run;
    GPtrArray *tasks;
    GTimer *clock;
    double budget;
    int forks_started;
} Schedule;

static GPtrArray *plan_tasks(const Plan *plan, Run *run) {
    GPtrArray *tasks = g_ptr_array_new_with_free_func((GDestroyNotify)task_free);
    for (guint i = 0; i < plan->workloads->len; i++) {
        Task *task = task_new(plan, plan->workloads->pdata[i], run);
        if (task)
            g_ptr_array_add(tasks, task);
    }
    return tasks;
}

bool measure_check_plan(const Plan *plan, GError **error) {
    g_autoptr(Run) run = run_new();
    g_autoptr(GPtrArray) tasks = plan_tasks(plan, run);
    return tasks->len || error_set(error, ERROR_INPUT,
                                   "none of the chosen workloads has a metric that --metric names; "
                                   "`tiperf list` shows their metrics");
}

static int open_rows(const GPtrArray *tasks) {
    guint rows = 0;
    for (guint i = 0; i < tasks->len; i++)
        rows += ((const Task *)tasks->pdata[i])->open->len;
    return (int)rows;
}

static double default_budget(guint tasks) {
    return fmin(20 + 6 * (tasks - 1), 270);
}

/* Every workload gets its first verdict before any gets more. After that they share the time. */
static bool goes_before(const Schedule *schedule, const Task *task, const Task *other) {
    bool unseen = task_is_unseen(task, schedule->run);
    if (unseen != task_is_unseen(other, schedule->run))
        return unseen;
    return unseen ? task->blocks < other->blocks : task->seconds < other->seconds;
}

static Task *next_task(const Schedule *schedule) {
    Task *next = NULL;
    for (guint i = 0; i < schedule->tasks->len; i++) {
        Task *task = schedule->tasks->pdata[i];
        if (task->open->len && (!next || goes_before(schedule, task, next)))
            next = task;
    }
    /* The default budget never costs a slow machine its first verdicts. */
    bool exempt = next && !schedule->plan->budget && task_is_unseen(next, schedule->run);
    return exempt || g_timer_elapsed(schedule->clock, NULL) < schedule->budget ? next : NULL;
}

static bool run_block(Schedule *schedule, Task *task, GError **error) {
    g_auto(Block) block = {.task = task, .deadline = schedule->plan->deadline};
    if (!block_start(&block, schedule->contenders, (int)schedule->run->subjects->len,
                     &schedule->forks_started, error))
        return false;
    ladder_climb(&block);
    return true;
}

static bool run_blocks(Schedule *schedule, GError **error) {
    g_auto(Progress) progress = {0};
    int rows = schedule->run->family;
    for (Task *task; (task = next_task(schedule));) {
        double start = g_timer_elapsed(schedule->clock, NULL);
        progress_show(&progress, task->workload->name, rows - open_rows(schedule->tasks), rows,
                      fmax(schedule->budget - start, 1));
        if (!run_block(schedule, task, error))
            return false;
        task_review(task, schedule->run);
        task->seconds += g_timer_elapsed(schedule->clock, NULL) - start;
    }
    for (guint i = 0; i < schedule->tasks->len; i++)
        for (Task *task = schedule->tasks->pdata[i]; task->open->len;)
            task_stop_row(task, task->open->pdata[0], STOP_BUDGET,
                          "undecided when the time ran out; a larger --budget narrows it");
    return true;
}

bool measure(const Plan *plan, const Contender *base, const Contender *head, Run *run,
             GError **error) {
    g_autofree char *agent = folders_installed(LAUNCH_AGENT);
    run->timing_agent = hash_file(agent, error);
    g_autoptr(MachineLock) lock = run->timing_agent ? machine_lock_take("measuring", error) : NULL;
    if (!lock)
        return false;
    jvm_clear_scratch();
    /* A fork's core dump would be as large as its heap, and hold its secrets. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});

    g_autoptr(GPtrArray) tasks = plan_tasks(plan, run);
    g_autoptr(GTimer) clock = g_timer_new();
    Schedule schedule = {plan, {base ? base : head, head}, run, tasks, clock};
    schedule.budget = plan->budget ? plan->budget : default_budget(tasks->len);
    if (base)
        g_ptr_array_add(run->subjects, subject_copy(base->subject));
    g_ptr_array_add(run->subjects, subject_copy(head->subject));
    run->paired = base != NULL;
    run->false_alarm_rate = FALSE_ALARM_RATE;
    run->family = MAX(open_rows(tasks), 1);

    bool measured = run_blocks(&schedule, error);
    run->seconds = g_timer_elapsed(clock, NULL);
    secrets_remove_from_run(run);
    return measured;
}
