#include "core/run/join.h"

#include <string.h>

static Trial *find_trial(const Run *run, const char *name) {
    for (guint i = 0; i < run->workloads->len; i++)
        if (strcmp(((Trial *)run->workloads->pdata[i])->name, name) == 0)
            return run->workloads->pdata[i];
    return NULL;
}

static void move_head_forks(const Run *run, Trial *from, Trial *to, int subject) {
    for (guint i = 0; i < from->forks->len;) {
        Fork *fork = from->forks->pdata[i];
        if (fork->subject == (int)run->subjects->len - 1) {
            fork->subject = subject;
            /* Forks that did not take turns share no block. */
            fork->block = 2 * fork->block + subject;
            g_ptr_array_add(to->forks, g_ptr_array_steal_index(from->forks, i));
        } else {
            i++;
        }
    }
}

static int copy_rows(const Trial *from, Trial *to) {
    for (guint i = 0; i < from->rows->len; i++) {
        const Row *row = from->rows->pdata[i];
        Row *copy = run_add_row(to, row->size, row->metric, row->threshold);
        copy->stopped = row->stopped;
        copy->reason = row->stopped == STOP_UNCOUNTABLE ? g_strdup(row->reason) : NULL;
    }
    return (int)from->rows->len;
}

/* Returns whether the workload can be compared. */
static bool join_trial(Run *joined, const Run *base, const Run *head, Trial *head_trial) {
    Trial *trial =
        run_add_trial(joined, head_trial->name, head_trial->definition, head_trial->axis);
    joined->family += copy_rows(head_trial, trial);
    move_head_forks(head, head_trial, trial, 1);
    Trial *base_trial = find_trial(base, trial->name);
    if (base_trial && strcmp(base_trial->definition, trial->definition) == 0) {
        move_head_forks(base, base_trial, trial, 0);
        return true;
    }
    Fork *absent = run_add_fork(trial, 0, 0);
    absent->outcome = OUTCOME_UNSUPPORTED;
    absent->reason = g_strdup(base_trial ? "the files hold different definitions of the workload"
                                         : "the base file lacks the workload");
    return false;
}

static void add_missing(Run *joined, const Run *base, Trial *base_trial) {
    Trial *trial =
        run_add_trial(joined, base_trial->name, base_trial->definition, base_trial->axis);
    copy_rows(base_trial, trial);
    move_head_forks(base, base_trial, trial, 0);
    Fork *absent = run_add_fork(trial, 1, 1);
    absent->outcome = OUTCOME_UNSUPPORTED;
    absent->reason = g_strdup("the head file lacks the workload");
}

Run *join_runs(Run *base, Run *head, GError **error) {
    if (strcmp(base->machine, head->machine) != 0) {
        error_set(error, ERROR_INPUT,
                  "the files come from different machines, \"%s\" and \"%s\"; measure both on one, "
                  "or give both runs the same --machine",
                  base->machine, head->machine);
        return NULL;
    }
    g_autoptr(Run) joined = run_new();
    bool comparable = false;
    for (guint i = 0; i < head->workloads->len; i++)
        comparable |= join_trial(joined, base, head, head->workloads->pdata[i]);
    for (guint i = 0; i < base->workloads->len; i++)
        if (!find_trial(head, ((Trial *)base->workloads->pdata[i])->name))
            add_missing(joined, base, base->workloads->pdata[i]);
    if (!comparable) {
        error_set(error, ERROR_INPUT,
                  "the files have no workload in common with the same definition; measure both "
                  "with one version of tiperf and the same --only");
        return NULL;
    }
    g_ptr_array_add(joined->subjects, subject_copy(run_head(base)));
    g_ptr_array_add(joined->subjects, subject_copy(run_head(head)));
    joined->family = CLAMP(joined->family, 1, head->family);
    joined->false_alarm_rate = head->false_alarm_rate;
    joined->project = g_steal_pointer(&head->project);
    joined->branch = g_steal_pointer(&head->branch);
    joined->machine = g_steal_pointer(&head->machine);
    joined->configuration = g_steal_pointer(&head->configuration);
    *joined->host = *head->host;
    *head->host = (Host){0};
    return g_steal_pointer(&joined);
}
