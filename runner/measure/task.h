/* One workload's part in a measurement: its rows, and which of them still need forks. */
#pragma once

#include "runner/measure/measure.h"
#include "runner/workloads/workload.h"

typedef struct {
    const Workload *workload;
    Trial *trial;       /* belongs to the run */
    GPtrArray *open;    /* the trial's rows that have not stopped */
    int blocks;         /* how many have run */
    int size_limit;     /* sizes from here up are too slow to measure */
    double seconds;     /* spent so far */
    int counted_rounds; /* in the loop whose instructions are counted; 0 before the first */
    bool sharing;       /* its forks may be JVMs that run other workloads too */
    int fork_limit;
    int owed_blocks;                /* how many it needs before its suspects can be judged */
    bool dropped[RUN_MAX_SUBJECTS]; /* the subject cannot run this workload */
} Task;

/* Adds the workload's trial and rows to `run`. NULL if none of the plan's metrics applies. */
Task *task_new(const Plan *plan, const Workload *workload, Run *run);
void task_free(Task *task);

/* The open row with this size and metric, or NULL. */
Row *task_open_row(const Task *task, int size, Metric metric);

bool task_needs_time(const Task *task, int size);

bool task_needs_baseline(const Task *task);

void task_stop_row(Task *task, Row *row, Stop stop, const char *reason);

/* Gives up the sizes from `size` up. */
void task_limit_size(Task *task, int size);
