/* Replays the recorded blocks of a JDK against itself through the real stopping rule.
 *
 * Usage: replay RUN.json REPLAYS SEED. Each replay takes a workload's blocks in a new order, and
 * swaps the sides of each by the toss of a coin. It prints the counts as JSON. */
#include "core/run/document.h"
#include "core/verdict/judge.h"
#include "runner/measure/review.h"

#include <stdio.h>

typedef struct {
    GRand *random;
    int rows[VERDICT_COUNT];
    int runs_regressed;
} Totals;

/* The trial's blocks in a random order. */
static GArray *shuffled_blocks(const Trial *recorded, GRand *random) {
    GArray *blocks = g_array_new(false, false, sizeof(int));
    int count = 0;
    for (guint i = 0; i < recorded->forks->len; i++)
        count = MAX(count, ((const Fork *)recorded->forks->pdata[i])->block + 1);
    for (int block = 0; block < count; block++)
        g_array_insert_val(blocks, g_rand_int_range(random, 0, block + 1), block);
    return blocks;
}

/* The new forks borrow the recorded measurements. */
static void play_block(Task *task, const Trial *recorded, int block, bool swap) {
    for (guint i = 0; i < recorded->forks->len; i++) {
        const Fork *source = recorded->forks->pdata[i];
        if (source->block != block)
            continue;
        Fork *fork = run_add_fork(task->trial, source->subject ^ swap, task->blocks);
        fork->baseline = source->baseline;
        fork->outcome = source->outcome;
        g_ptr_array_extend(fork->measurements, source->measurements, NULL, NULL);
    }
    task->blocks++;
}

static bool replay_trial(Run *run, const Trial *recorded, Totals *totals) {
    g_autoptr(GArray) blocks = shuffled_blocks(recorded, totals->random);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    Task task = {.trial = run_add_trial(run, recorded->name, recorded->definition, NULL),
                 .open = open,
                 .fork_limit = (int)blocks->len};
    for (guint i = 0; i < recorded->rows->len; i++) {
        const Row *row = recorded->rows->pdata[i];
        if (row->stopped != STOP_TOO_SLOW && row->stopped != STOP_UNCOUNTABLE)
            g_ptr_array_add(open, run_add_row(task.trial, row->size, row->metric,
                                              metric_default_threshold(row->metric)));
    }
    while (open->len && task.blocks < task.fork_limit) {
        play_block(&task, recorded, g_array_index(blocks, int, task.blocks),
                   g_rand_boolean(totals->random));
        review_task(&task, run);
    }
    int regressed_before = totals->rows[VERDICT_REGRESSED];
    for (guint i = 0; i < task.trial->rows->len; i++)
        totals->rows[judge_row(run, task.trial, task.trial->rows->pdata[i]).verdict]++;
    for (guint i = 0; i < task.trial->forks->len; i++)
        g_ptr_array_set_size(((Fork *)task.trial->forks->pdata[i])->measurements, 0);
    run_remove_trial(run, task.trial);
    return totals->rows[VERDICT_REGRESSED] > regressed_before;
}

int main(int argc, char **argv) {
    g_autofree char *text = NULL;
    gsize length = 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(Run) run = argc == 4 && g_file_get_contents(argv[1], &text, &length, &error)
                             ? document_parse(text, length, &error)
                             : NULL;
    if (!run) {
        g_printerr("%s\n", error ? error->message : "usage: replay RUN.json REPLAYS SEED");
        return 2;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)g_ascii_strtoull(argv[3], NULL, 10));
    Totals totals = {.random = random};
    int replays = (int)g_ascii_strtoll(argv[2], NULL, 10);
    for (int replay = 0; replay < replays; replay++) {
        bool regressed = false;
        for (guint i = 0; i < run->workloads->len; i++)
            regressed |= replay_trial(run, run->workloads->pdata[i], &totals);
        totals.runs_regressed += regressed;
    }
    printf("{\"replays\": %d, \"runs_regressed\": %d", replays, totals.runs_regressed);
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        printf(", \"%s\": %d", verdict_names[verdict], totals.rows[verdict]);
    puts("}");
    return 0;
}
