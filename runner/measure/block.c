#include "runner/measure/block.h"

#include "core/verdict/scores.h"

/* Why the contender cannot run the workload, or NULL. */
static char *obstacle(const Contender *contender, const Workload *workload) {
    int feature = contender->jdk->feature;
    if (feature < workload->jdk)
        return g_strdup_printf("needs JDK %d or later, and this is JDK %d", workload->jdk, feature);
    if (contender->sandbox && launch_needs_debugger(workload))
        return g_strdup("needs a connection to a debugger, and the sandbox has no network");
    return NULL;
}

static void add_side(Block *block, int subject, const Workload *workload) {
    Task *task = block->task;
    Fork *fork = run_add_fork(task->trial, subject, task->blocks);
    fork->order = block->bench->forks_started++;
    fork->baseline = workload != task->workload;
    fork->reason = obstacle(block->bench->contenders[subject], workload);
    if (fork->reason) {
        fork->outcome = OUTCOME_UNSUPPORTED;
        task->dropped[subject] = true;
        return;
    }
    fork->shared = task->sharing && workload->shared;
    block->sides[block->side_count++] = (Side){
        .jvm = fork->shared ? spares_take(block->bench->spares, subject, workload) : NULL,
        .fork = fork,
        .workload = workload,
    };
}

bool block_start(Block *block, GError **error) {
    Task *task = block->task;
    int count = block->bench->contender_count;
    int first = g_random_int_range(0, count);
    for (int i = 0; i < count; i++) {
        int subject = (first + i) % count;
        if (!task->dropped[subject])
            add_side(block, subject, task->workload);
        if (!task->dropped[subject] && task_needs_baseline(task))
            add_side(block, subject, task->workload->baseline);
    }
    task->blocks++;
    if (block->side_count)
        spares_drop(block->bench->spares);
    for (Side *side = block->sides; side < block->sides + block->side_count; side++) {
        const Contender *contender = block->bench->contenders[side->fork->subject];
        if (!side->jvm && !(side->jvm = jvm_start(contender, side->workload, error)))
            return false;
    }
    block_await(block);
    return true;
}

void block_clear(Block *block) {
    BLOCK_EACH_LIVE (block) {
        if (side->fork->shared)
            spares_put(block->bench->spares, side->jvm, side->fork->subject, side->workload);
        else
            jvm_free(side->jvm);
    }
}

static Measurement *measurement_of(const Block *block, Side *side, Metric metric) {
    Measurement *measurement =
        (Measurement *)scores_find_measurement(side->fork, block->size, metric);
    if (!measurement)
        measurement = run_add_measurement(side->fork, block->size, metric);
    measurement->seconds = side->seconds;
    return measurement;
}

void block_record(const Block *block, Side *side, Metric metric, double sample) {
    g_array_append_val(measurement_of(block, side, metric)->samples, sample);
}

static const Reply *accept_reply(Block *block, Side *side) {
    static const Outcome outcomes[] = {[REPLY_UNSUPPORTED] = OUTCOME_UNSUPPORTED,
                                       [REPLY_FAILED] = OUTCOME_FAILED,
                                       [REPLY_TIMEOUT] = OUTCOME_TIMEOUT};
    const Reply *reply = jvm_reply(side->jvm);
    side->seconds += reply->seconds;
    if (reply->kind == REPLY_OK || reply->kind == REPLY_UNMEASURABLE)
        return reply;
    Fork *fork = side->fork;
    fork->outcome = outcomes[reply->kind];
    fork->reason = g_strdup(reply->reason);
    fork->crash_report = g_strdup(reply->crash_report);
    if (fork->outcome == OUTCOME_TIMEOUT)
        g_array_set_size(measurement_of(block, side, METRIC_TIME)->samples, 0);
    else if (!fork->baseline)
        block->task->dropped[fork->subject] = true;
    g_clear_pointer(&side->jvm, jvm_free);
    return NULL;
}

const Reply *block_await_side(Block *block, Side *side) {
    jvm_await(&side->jvm, 1, block->bench->deadline);
    return accept_reply(block, side);
}

void block_await(Block *block) {
    Jvm *jvms[G_N_ELEMENTS(block->sides)];
    size_t count = 0;
    BLOCK_EACH_LIVE (block)
        jvms[count++] = side->jvm;
    jvm_await(jvms, count, block->bench->deadline);
    BLOCK_EACH_LIVE (block)
        accept_reply(block, side);
}
