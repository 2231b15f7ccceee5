#include "runner/measure/ladder.h"

#include "runner/measure/gauges.h"

/* A size is left out if one fork would spend longer than this on it. */
#define MAX_SECONDS_PER_SIZE 1.0

/* How long the slower side takes to set up one size and run one slice of it. */
typedef struct {
    int size;
    double seconds;
} Rung;

/* Returns the seconds that the slower side took. */
static double prepare(Block *block) {
    BLOCK_EACH_LIVE (block) {
        side->seconds = 0;
        jvm_send(side->jvm, "prepare %s %d %s", side->workload->class_name, block->size,
                 side->workload->argument);
    }
    block_await(block);
    double seconds = 0;
    BLOCK_EACH_LIVE (block)
        seconds = fmax(seconds, side->seconds);
    return seconds;
}

/* Returns the seconds of the slower side's slice. */
static double warm(Block *block) {
    BLOCK_EACH_LIVE (block)
        jvm_send(side->jvm, "warm %.0f %.0f", side->workload->slice_ms * 1e6,
                 side->workload->warm_ms * 1e6);
    block_await(block);
    int fewest = G_MAXINT;
    double seconds = 0;
    BLOCK_EACH_LIVE (block) {
        side->rounds = (int)jvm_reply(side->jvm)->numbers[0];
        fewest = MIN(fewest, side->rounds);
        seconds = fmax(seconds, jvm_reply(side->jvm)->numbers[1] / 1e9);
    }
    /* Sides that are anywhere near each other do exactly the same work. */
    BLOCK_EACH_LIVE (block)
        side->rounds = side->rounds / 4 <= fewest ? fewest : side->rounds;
    return seconds;
}

static Rung measure_size(Block *block, int size) {
    Task *task = block->task;
    Row *count = task_open_row(task, size, METRIC_INSTRUCTIONS);
    Row *memory = task_open_row(task, size, METRIC_MEMORY);
    if (!count && !memory && !task_needs_time(task, size))
        return (Rung){0};
    block->size = size;
    double set_up_seconds = prepare(block);
    double slice_seconds = warm(block);
    if (task_needs_time(task, size))
        gauges_time(block, slice_seconds);
    if (memory)
        gauges_weigh(block);
    if (count)
        gauges_count(block, count);
    return (Rung){size, set_up_seconds + slice_seconds};
}

/* Work is at least linear in size. Beyond that, it goes on growing as it did. */
static double predict_seconds(Rung lower, Rung upper, int size) {
    double exponent = log(upper.seconds / lower.seconds) / log((double)upper.size / lower.size);
    return upper.seconds * pow((double)size / upper.size, fmax(exponent, 1));
}

void ladder_climb(Block *block) {
    Task *task = block->task;
    const GArray *sizes = task->workload->sizes;
    if (task->workload->count_size < g_array_index(sizes, int, 0))
        measure_size(block, task->workload->count_size);
    Rung lower = {0};
    Rung upper = {0};
    for (guint i = 0; i < sizes->len; i++) {
        int size = g_array_index(sizes, int, i);
        /* Only the first block decides, so that all blocks fit growth to the same sizes. */
        if (task->blocks == 1 && lower.size &&
            predict_seconds(lower, upper, size) > MAX_SECONDS_PER_SIZE) {
            task_limit_size(task, size);
            return;
        }
        lower = upper;
        upper = measure_size(block, size);
    }
}
