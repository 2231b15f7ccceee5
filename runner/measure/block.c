#include "runner/measure/block.h"

#include "core/verdict/scores.h"

static bool start_side(Block *block, const Contender *contender, Fork *fork, GError **error) {
    const Workload *workload = block->task->workload;
    if (contender->jdk->feature < workload->jdk) {
        fork->outcome = OUTCOME_UNSUPPORTED;
        fork->reason = g_strdup_printf("needs JDK %d or later, and this is JDK %d", workload->jdk,
                                       contender->jdk->feature);
        block->task->dropped[fork->subject] = true;
        return true;
    }
    Side *side = &block->sides[block->side_count++];
    *side = (Side){.jvm = jvm_start(contender, workload, error), .fork = fork};
    return side->jvm != NULL;
}

bool block_start(Block *block, const Contender *const *contenders, int count, int *order,
                 GError **error) {
    Task *task = block->task;
    int first = g_random_int_range(0, count);
    for (int i = 0; i < count; i++) {
        int subject = (first + i) % count;
        if (task->dropped[subject])
            continue;
        Fork *fork = run_add_fork(task->trial, subject, task->blocks);
        fork->order = (*order)++;
        if (!start_side(block, contenders[subject], fork, error))
            return false;
    }
    task->blocks++;
    block_await(block);
    return true;
}

void block_clear(Block *block) {
    BLOCK_EACH_LIVE (block, side)
        g_clear_pointer(&side->jvm, jvm_free);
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
    else
        block->task->dropped[fork->subject] = true;
    g_clear_pointer(&side->jvm, jvm_free);
    return NULL;
}

const Reply *block_await_side(Block *block, Side *side) {
    jvm_await(&side->jvm, 1, block->deadline);
    return accept_reply(block, side);
}

void block_await(Block *block) {
    Jvm *jvms[G_N_ELEMENTS(block->sides)];
    size_t count = 0;
    BLOCK_EACH_LIVE (block, side)
        jvms[count++] = side->jvm;
    jvm_await(jvms, count, block->deadline);
    BLOCK_EACH_LIVE (block, side)
        accept_reply(block, side);
}
