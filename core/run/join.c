#include "core/run/join.h"

#include "core/history/units.h"

#include <string.h>

enum { BASE, HEAD };

static GHashTable *trials_by_name(const Run *run) {
    GHashTable *trials = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < run->workloads->len; i++)
        g_hash_table_insert(trials, ((Trial *)run->workloads->pdata[i])->name,
                            run->workloads->pdata[i]);
    return trials;
}

/* What turns a sample of one into a sample of the other, or NAN. */
static double conversion(const Trial *from, const Trial *to) {
    if (from->unit && to->unit)
        return units_factor(from->unit, to->unit);
    return from->unit || to->unit ? NAN : 1;
}

static void scale_samples(const Fork *fork, double factor) {
    for (guint i = 0; i < fork->measurements->len; i++) {
        GArray *samples = ((Measurement *)fork->measurements->pdata[i])->samples;
        for (guint j = 0; j < samples->len; j++)
            g_array_index(samples, double, j) *= factor;
    }
}

static void move_head_forks(const Run *run, Trial *from, Trial *to, int subject) {
    guint left = 0;
    for (guint i = 0; i < from->forks->len; i++) {
        Fork *fork = from->forks->pdata[i];
        if (fork->subject != (int)run->subjects->len - 1) {
            from->forks->pdata[left++] = fork;
            continue;
        }
        fork->subject = subject;
        /* Forks that did not take turns share no block. */
        fork->block = 2 * fork->block + subject;
        scale_samples(fork, conversion(from, to));
        g_ptr_array_add(to->forks, fork);
    }
    g_ptr_array_set_size(from->forks, (int)left);
}

/* A trial with the rows of `from`, and no forks. */
static Trial *add_like(Run *joined, const Trial *from, const char *unit) {
    Trial *trial = run_add_trial(joined, from->name, from->definition, from->axis);
    trial->unit = g_strdup(unit);
    trial->higher_is_better = from->higher_is_better;
    for (guint i = 0; i < from->rows->len; i++) {
        const Row *row = from->rows->pdata[i];
        Row *copy = run_add_row(trial, row->size, row->metric, row->threshold);
        copy->stopped = row->stopped;
        copy->reason = row->stopped == STOP_UNCOUNTABLE ? g_strdup(row->reason) : NULL;
    }
    return trial;
}

static void add_alone(Run *joined, const Run *run, Trial *from, int subject, const char *reason) {
    Trial *trial = add_like(joined, from, from->unit);
    move_head_forks(run, from, trial, subject);
    Fork *absent = run_add_fork(trial, !subject, !subject);
    absent->outcome = OUTCOME_UNSUPPORTED;
    absent->reason = g_strdup(reason);
}

static bool are_alike(const Trial *base, const Trial *head) {
    return strcmp(base->definition, head->definition) == 0 &&
           base->higher_is_better == head->higher_is_better && isfinite(conversion(head, base));
}

/* Counts the rows that can be compared in joined->family. */
static void join_trials(Run *joined, const Run *base, const Run *head) {
    g_autoptr(GHashTable) unmatched = trials_by_name(base);
    for (guint i = 0; i < head->workloads->len; i++) {
        Trial *new = head->workloads->pdata[i];
        Trial *old = g_hash_table_lookup(unmatched, new->name);
        g_hash_table_remove(unmatched, new->name);
        if (!old || !are_alike(old, new)) {
            add_alone(joined, head, new, HEAD,
                      old ? "the files hold different definitions of the workload"
                          : "only the head file has the workload");
            continue;
        }
        Trial *trial = add_like(joined, new, old->unit);
        move_head_forks(base, old, trial, BASE);
        move_head_forks(head, new, trial, HEAD);
        for (guint j = 0; j < trial->rows->len; j++)
            joined->family += ((const Row *)trial->rows->pdata[j])->stopped != STOP_TOO_SLOW;
    }
    for (guint i = 0; i < base->workloads->len; i++) {
        Trial *old = base->workloads->pdata[i];
        if (g_hash_table_contains(unmatched, old->name))
            add_alone(joined, base, old, BASE, "only the base file has the workload");
    }
}

static void refuse_strangers(const Run *base, const Run *head, GError **error) {
    const Trial *old = base->workloads->len ? base->workloads->pdata[0] : NULL;
    const Trial *new = head->workloads->len ? head->workloads->pdata[0] : NULL;
    if (old && new && (old->unit || new->unit))
        error_set(error, ERROR_INPUT,
                  "the files have no benchmark in common with the same parameters, mode, threads "
                  "and batch size: one begins with %s, and the other with %s",
                  old->name, new->name);
    else
        error_set(error, ERROR_INPUT,
                  "the files have no workload in common with the same definition; measure both "
                  "with one version of tiperf and the same --only");
}

Run *join_runs(Run *base, Run *head, GError **error) {
    g_autoptr(Run) joined = run_new();
    join_trials(joined, base, head);
    if (!joined->family) {
        refuse_strangers(base, head, error);
        return NULL;
    }
    if (strcmp(base->machine, head->machine) != 0) {
        error_set(error, ERROR_INPUT,
                  "the files come from different machines, \"%s\" and \"%s\"; measure both on one, "
                  "or give both runs the same --machine",
                  base->machine, head->machine);
        return NULL;
    }
    g_ptr_array_add(joined->subjects, subject_copy(run_head(base)));
    g_ptr_array_add(joined->subjects, subject_copy(run_head(head)));
    joined->false_alarm_rate = head->false_alarm_rate;
    joined->project = g_steal_pointer(&head->project);
    joined->branch = g_steal_pointer(&head->branch);
    joined->machine = g_steal_pointer(&head->machine);
    joined->configuration = g_steal_pointer(&head->configuration);
    *joined->host = *head->host;
    *head->host = (Host){0};
    return g_steal_pointer(&joined);
}
