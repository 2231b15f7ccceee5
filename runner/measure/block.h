/* A block: one fork of each subject, alive together, so that whatever the machine does befalls
 * them alike. */
#pragma once

#include "runner/measure/jvm.h"
#include "runner/measure/task.h"

typedef struct {
    Jvm *jvm;       /* NULL once the fork has ended */
    Fork *fork;     /* its record, which belongs to the run */
    int rounds;     /* in a slice */
    double seconds; /* spent on the current size */
} Side;

typedef struct {
    Task *task;
    double deadline;
    Side sides[RUN_MAX_SUBJECTS];
    int side_count;
    int size; /* the one being measured */
} Block;

#define BLOCK_EACH_LIVE(block, side)                                                               \
    for (Side *side = (block)->sides; side < (block)->sides + (block)->side_count; side++)         \
        if (side->jvm)

/* Starts a fork for each contender that can run the task. `order` counts the run's forks. */
bool block_start(Block *block, const Contender *const *contenders, int count, int *order,
                 GError **error);

/* Ends the forks. */
void block_clear(Block *block);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Block, block_clear)

/* Waits for the side's reply. If that ends the fork, it records why and returns NULL. */
const Reply *block_await_side(Block *block, Side *side);

/* The same for all sides at once. Each side that is still live has its reply in jvm_reply(). */
void block_await(Block *block);

/* Adds a sample to the side's measurement of the current size. */
void block_record(const Block *block, Side *side, Metric metric, double sample);
