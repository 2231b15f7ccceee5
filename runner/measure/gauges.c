#include "runner/measure/gauges.h"

#include <sched.h>

#define SLOW_SLICE_SECONDS 0.02

enum {
    SLICES = 24,
    EASY_BLOCKS = 6,
    WEIGHINGS = 3,
    /* A step takes some microseconds, so this many take a fraction of a second. */
    MAX_STEPS_IN_A_ROUND = 12000,
    WANTED_STEPS = 2000,
    MAX_COUNTED_ROUNDS = 256,
};

static double per_operation(const Reply *reply) {
    return reply->numbers[0] / reply->numbers[1];
}

static void time_slice(Block *block, Side *side) {
    jvm_send(side->jvm, "%s %d 0", side->workload->cpu_clock ? "cpu" : "time", side->rounds);
    const Reply *reply = block_await_side(block, side);
    if (!reply)
        return;
    jvm_pause(side->jvm);
    /* A coarse clock can read 0, which no ratio can hold. */
    block_record(block, side, METRIC_TIME, fmax(per_operation(reply), 1e-6));
}

void gauges_time(Block *block, double slice_seconds) {
    const Workload *workload = block->task->workload;
    /* A slice is cheaper than a fork, so a row that stays open gets more of them. */
    int wanted = block->task->blocks > EASY_BLOCKS ? 2 * SLICES : SLICES;
    double affordable = 4 * wanted * workload->slice_ms / 1000 / slice_seconds;
    int slices =
        (int)CLAMP(affordable, slice_seconds < SLOW_SLICE_SECONDS ? wanted / 6 : 1, wanted);
    /* Processors differ from moment to moment, so the sides take turns on the same one. */
    int processor = workload->parallel ? -1 : sched_getcpu();
    BLOCK_EACH_LIVE (block) {
        jvm_pin(side->jvm, processor);
        jvm_pause(side->jvm);
    }
    for (int slice = 0; slice < slices && block->side_count; slice++) {
        int first = g_random_int_range(0, block->side_count);
        for (int turn = 0; turn < block->side_count; turn++) {
            Side *side = &block->sides[(first + turn) % block->side_count];
            if (side->jvm)
                time_slice(block, side);
        }
    }
    BLOCK_EACH_LIVE (block)
        jvm_pin(side->jvm, -1);
}

void gauges_weigh(Block *block) {
    if (block->task->workload->resident) {
        BLOCK_EACH_LIVE (block)
            block_record(block, side, METRIC_MEMORY, jvm_resident_bytes(side->jvm));
        return;
    }
    for (int i = 0; i < WEIGHINGS; i++) {
        BLOCK_EACH_LIVE (block)
            jvm_send(side->jvm, "weigh %d 0", side->rounds);
        block_await(block);
        BLOCK_EACH_LIVE (block)
            block_record(block, side, METRIC_MEMORY, fmax(per_operation(jvm_reply(side->jvm)), 0));
    }
}

/* Counts on all sides at once, since a count does not mind company. Returns how many refused and
 * could try again. */
static int ask_to_count(Block *block, int rounds, int limit) {
    BLOCK_EACH_LIVE (block)
        jvm_send(side->jvm, "count %d %d", rounds, limit);
    block_await(block);
    int refusals = 0;
    BLOCK_EACH_LIVE (block) {
        if (!jvm_is_alive(side->jvm))
            return 0;
        refusals += jvm_reply(side->jvm)->kind == REPLY_UNMEASURABLE;
    }
    return refusals;
}

static bool accept_counts(Block *block, Row *row, int limit) {
    const char *refusal = NULL;
    bool easy_for_base = false;
    BLOCK_EACH_LIVE (block) {
        const Reply *reply = jvm_reply(side->jvm);
        if (reply->kind == REPLY_UNMEASURABLE)
            refusal = reply->reason;
        else if (side->fork->subject == 0 && !side->fork->baseline)
            easy_for_base = reply->numbers[0] < limit / 2.0;
    }
    /* In a later block, a refusal is a fluke such as a safepoint, and costs only that sample. */
    if (refusal && block->task->blocks == 1) {
        task_stop_row(block->task, row, STOP_UNCOUNTABLE, refusal);
        row->head_alone = easy_for_base && block->bench->contender_count > 1;
    }
    BLOCK_EACH_LIVE (block)
        if (!jvm_is_alive(side->jvm))
            g_clear_pointer(&side->jvm, jvm_free);
    return !refusal;
}

/* The first count may wait for a compiler or a collection, so it gets a second chance. */
static bool count_rounds(Block *block, Row *row, int rounds) {
    int limit = MAX_STEPS_IN_A_ROUND * MIN(rounds, 3);
    int refusals = ask_to_count(block, rounds, limit);
    if (refusals && refusals < block->side_count)
        ask_to_count(block, rounds, limit);
    return accept_counts(block, row, limit);
}

/* A long loop minus a short one leaves the operations alone, without the region's two ends. */
void gauges_count(Block *block, Row *row) {
    if (!count_rounds(block, row, 1))
        return;
    Reply short_loops[G_N_ELEMENTS(block->sides)] = {0};
    double dearest = 1;
    BLOCK_EACH_LIVE (block) {
        short_loops[side - block->sides] = *jvm_reply(side->jvm);
        dearest = fmax(dearest, jvm_reply(side->jvm)->numbers[0]);
    }
    int *rounds = &block->task->counted_rounds;
    /* The first block settles the length, since operations need not all cost the same. */
    if (!*rounds)
        *rounds = (int)CLAMP(WANTED_STEPS / dearest, 1, MAX_COUNTED_ROUNDS);
    if (!count_rounds(block, row, 1 + *rounds))
        return;
    BLOCK_EACH_LIVE (block) {
        const double *longer = jvm_reply(side->jvm)->numbers;
        const double *shorter = short_loops[side - block->sides].numbers;
        if (longer[0] > shorter[0] && longer[1] > shorter[1])
            block_record(block, side, METRIC_INSTRUCTIONS,
                         (longer[0] - shorter[0]) / (longer[1] - shorter[1]));
    }
}
