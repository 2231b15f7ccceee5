#include "runner/measure/measure.h"

#include "core/run/secrets.h"
#include "runner/jdk/hash.h"
#include "runner/measure/ladder.h"
#include "runner/measure/progress.h"
#include "runner/measure/review.h"
#include "runner/measure/scratch.h"
#include "runner/system/folders.h"
#include "runner/system/lock.h"

#include <string.h>
#include <sys/resource.h>

#define FALSE_ALARM_RATE 0.01

/* With fewer workloads than this, screening costs more forks than sharing saves. */
enum { LEAST_TASKS_TO_SHARE = 12 };

typedef struct {
    const Plan *plan;
    Run *run;
    GPtrArray *tasks;
    GTimer *clock;
    double budget;
    Bench bench;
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
    return tasks->len ||
           error_set(error, ERROR_INPUT,
                     "none of the chosen workloads has what --metric and --size name; "
                     "`tiperf list --json -` shows what they have");
}

static int open_rows(const GPtrArray *tasks) {
    guint rows = 0;
    for (guint i = 0; i < tasks->len; i++)
        rows += ((const Task *)tasks->pdata[i])->open->len;
    return (int)rows;
}

/* A few workloads end within a minute, and the whole suite within five. */
static double default_budget(guint tasks) {
    return fmax(fmin(20 + 6 * (tasks - 1), 45), fmin(1.1 * tasks, 270));
}

/* Puts the workloads that can pass a JVM on to each other side by side. */
static int compare_tasks(const void *left, const void *right) {
    const Workload *one = (*(Task *const *)left)->workload;
    const Workload *other = (*(Task *const *)right)->workload;
    return one->shared != other->shared ? other->shared - one->shared
                                        : strcmp(one->jvm_kind, other->jvm_kind);
}

static void arrange_sharing(GPtrArray *tasks) {
    g_ptr_array_sort(tasks, compare_tasks);
    for (guint i = 0; tasks->len >= LEAST_TASKS_TO_SHARE && i < tasks->len; i++) {
        Task *task = tasks->pdata[i];
        task->sharing = task->workload->shared;
    }
}

/* Every workload is screened, and every suspect looked at, before the rest share the time. */
static GPtrArray *due_tasks(const Schedule *schedule) {
    bool any_owed = false;
    double least_seconds = INFINITY;
    for (guint i = 0; i < schedule->tasks->len; i++) {
        const Task *task = schedule->tasks->pdata[i];
        any_owed |= review_is_owed(task, schedule->run);
        least_seconds = task->open->len ? fmin(least_seconds, task->seconds) : least_seconds;
    }
    GPtrArray *due = g_ptr_array_new();
    for (guint i = 0; i < schedule->tasks->len; i++) {
        Task *task = schedule->tasks->pdata[i];
        if (any_owed ? review_is_owed(task, schedule->run)
                     : task->open->len && task->seconds <= 3 * least_seconds)
            g_ptr_array_add(due, task);
    }
    return due;
}

static bool has_time_for(const Schedule *schedule, const Task *task) {
    /* The default budget never costs a slow machine its first verdicts. */
    return (!schedule->plan->budget && review_is_owed(task, schedule->run)) ||
           g_timer_elapsed(schedule->clock, NULL) < schedule->budget;
}

static bool run_block(Schedule *schedule, Task *task, GError **error) {
    double start = g_timer_elapsed(schedule->clock, NULL);
    g_auto(Block) block = {.bench = &schedule->bench, .task = task};
    if (!block_start(&block, error))
        return false;
    ladder_climb(&block);
    review_task(task, schedule->run);
    task->seconds += g_timer_elapsed(schedule->clock, NULL) - start;
    return true;
}

/* A pass gives each due task one block. No JVM outlasts it, so no task meets one JVM twice. */
static bool run_passes(Schedule *schedule, GError **error) {
    g_auto(Progress) progress = {0};
    int rows = schedule->run->family;
    for (bool ran = true; ran; spares_drop(schedule->bench.spares)) {
        g_autoptr(GPtrArray) due = due_tasks(schedule);
        ran = false;
        for (guint i = 0; i < due->len && has_time_for(schedule, due->pdata[i]); i++) {
            Task *task = due->pdata[i];
            progress_show(&progress, task->workload->name, rows - open_rows(schedule->tasks), rows,
                          schedule->budget - g_timer_elapsed(schedule->clock, NULL));
            if (!run_block(schedule, task, error))
                return false;
            ran = true;
        }
    }
    for (guint i = 0; i < schedule->tasks->len; i++)
        for (Task *task = schedule->tasks->pdata[i]; task->open->len;)
            task_stop_row(task, task->open->pdata[0], STOP_BUDGET,
                          "undecided when the time ran out; a larger --budget narrows it");
    return true;
}

bool measure(const Plan *plan, const Contender *base, const Contender *head, Run *run,
             GError **error) {
    g_autofree char *agent = folders_installed(FOLDERS_AGENT);
    run->timing_agent = hash_file(agent, error);
    g_autoptr(MachineLock) lock = run->timing_agent ? machine_lock_take("measuring", error) : NULL;
    if (!lock)
        return false;
    scratch_clear();
    /* A fork's core dump would be as large as its heap, and hold its secrets. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});

    g_autoptr(GPtrArray) tasks = plan_tasks(plan, run);
    g_autoptr(GTimer) clock = g_timer_new();
    g_autoptr(Spares) spares = spares_new();
    Schedule schedule = {
        .plan = plan,
        .run = run,
        .tasks = tasks,
        .clock = clock,
        .budget = plan->budget ? plan->budget : default_budget(tasks->len),
        .bench = {{base ? base : head, head}, base ? 2 : 1, plan->deadline, spares},
    };
    arrange_sharing(tasks);
    if (base)
        g_ptr_array_add(run->subjects, subject_copy(base->subject));
    g_ptr_array_add(run->subjects, subject_copy(head->subject));
    run->paired = base != NULL;
    run->false_alarm_rate = FALSE_ALARM_RATE;
    run->family = MAX(open_rows(tasks), 1);

    bool measured = run_passes(&schedule, error);
    run->seconds = g_timer_elapsed(clock, NULL);
    secrets_remove_from_run(run);
    return measured;
}
