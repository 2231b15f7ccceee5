/* A block: one fork of each subject, and of each one's baseline, all alive together, so that
 * whatever the machine does befalls them alike. */
#pragma once

#include "runner/measure/spares.h"
#include "runner/measure/task.h"

/* What all blocks of a run draw on. */
typedef struct {
    const Contender *contenders[RUN_MAX_SUBJECTS];
    int contender_count;
    double deadline;
    Spares *spares;
    int forks_started;
} Bench;

typedef struct {
    Jvm *jvm;   /* NULL once the fork has ended */
    Fork *fork; /* its record, which belongs to the run */
    const Workload *workload;
    int rounds;     /* in a slice */
    double seconds; /* spent on the current size */
} Side;

typedef struct {
    Bench *bench;
    Task *task;
    Side sides[2 * RUN_MAX_SUBJECTS];
    int side_count;
    int size; /* the one being measured */
} Block;

#define BLOCK_EACH_LIVE(block)                                                                     \
    for (Side *side = (block)->sides; side < (block)->sides + (block)->side_count; side++)         \
        if (side->jvm)

/* Gets a fork for each contender that can run the task. */
bool block_start(Block *block, GError **error);

/* Ends the forks, or leaves them as spares. */
void block_clear(Block *block);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Block, block_clear)

/* Waits for the side's reply. If that ends the fork, it records why and returns NULL. */
const Reply *block_await_side(Block *block, Side *side);

/* The same for all sides at once. Each side that is still live has its reply in jvm_reply(). */
void block_await(Block *block);

/* Adds a sample to the side's measurement of the current size. */
void block_record(const Block *block, Side *side, Metric metric, double sample);
