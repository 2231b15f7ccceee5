#include "runner/profile/sampling.h"

#include "runner/measure/scratch.h"

#include <sched.h>

#define SAMPLES_FILE "samples"

enum {
    WANTED_SAMPLES = 1500,
    MAX_TURNS = 8,
    TURN_NANOS = 100000000,
    TIMED_SLICES = 3,
    MAX_SAMPLES_BYTES = 64 << 20
};

/* A slice this long is timed once a turn, and a side this slow gets no further turn. */
#define SLOW_SLICE_SECONDS 0.02
#define MAX_SIDE_SECONDS 1.0

typedef struct {
    Jvm *jvm;
    const char *role;
    double deadline;
    int rounds;
    double samples;
    double seconds;
} Profiled;

static const Reply *await(const Profiled *fork, GError **error) {
    jvm_await(&fork->jvm, 1, fork->deadline);
    const Reply *reply = jvm_reply(fork->jvm);
    if (reply->kind == REPLY_OK)
        return reply;
    error_set(error, ERROR_FAILED, "%s: %s", fork->role, reply->reason);
    return NULL;
}

static bool await_both(const Profiled *forks, GError **error) {
    return await(&forks[0], error) && await(&forks[1], error);
}

static bool warm_up(Profiled *forks, const Workload *workload, int size, GError **error) {
    if (!await_both(forks, error))
        return false;
    for (int i = 0; i < RUN_MAX_SUBJECTS; i++)
        jvm_send(forks[i].jvm, "prepare %s %d %s", workload->class_name, size, workload->argument);
    if (!await_both(forks, error))
        return false;
    for (int i = 0; i < RUN_MAX_SUBJECTS; i++)
        jvm_send(forks[i].jvm, "warm %.0f %.0f", workload->slice_ms * 1e6, workload->warm_ms * 1e6);
    if (!await_both(forks, error))
        return false;
    int processor = workload->parallel ? -1 : sched_getcpu();
    for (int i = 0; i < RUN_MAX_SUBJECTS; i++) {
        forks[i].rounds = (int)jvm_reply(forks[i].jvm)->numbers[0];
        jvm_pin(forks[i].jvm, processor);
        jvm_pause(forks[i].jvm);
    }
    return true;
}

static bool take_turn(Profiled *fork, const Workload *workload, Sampled *side, GError **error) {
    const Reply *reply = NULL;
    for (int i = 0; i < TIMED_SLICES && (!reply || reply->seconds < SLOW_SLICE_SECONDS); i++) {
        jvm_send(fork->jvm, "%s %d 0", workload->cpu_clock ? "cpu" : "time", fork->rounds);
        if (!(reply = await(fork, error)))
            return false;
        side->nanos = fmin(side->nanos, reply->numbers[0] / reply->numbers[1]);
    }
    jvm_send(fork->jvm, "profile %d %d %s/" SAMPLES_FILE, fork->rounds, TURN_NANOS,
             jvm_scratch(fork->jvm));
    if (!(reply = await(fork, error)))
        return false;
    fork->samples += reply->numbers[0];
    fork->seconds += reply->seconds;
    jvm_pause(fork->jvm);
    return true;
}

bool sampling_run(const Workload *workload, int size, double deadline,
                  Sampled sides[RUN_MAX_SUBJECTS], GError **error) {
    Profiled forks[RUN_MAX_SUBJECTS] = {{NULL, "base", deadline}, {NULL, "head", deadline}};
    bool fine = true;
    for (int i = 0; fine && i < RUN_MAX_SUBJECTS; i++) {
        sides[i].nanos = INFINITY;
        forks[i].jvm = jvm_start(sides[i].contender, workload, error);
        fine = forks[i].jvm != NULL;
    }
    fine = fine && warm_up(forks, workload, size, error);
    for (int turn = 0; fine && turn < MAX_TURNS * RUN_MAX_SUBJECTS; turn++) {
        int i = turn % RUN_MAX_SUBJECTS;
        if (forks[i].samples < WANTED_SAMPLES && forks[i].seconds < MAX_SIDE_SECONDS)
            fine = take_turn(&forks[i], workload, &sides[i], error);
    }
    for (int i = 0; fine && i < RUN_MAX_SUBJECTS; i++) {
        sides[i].samples = scratch_read(jvm_scratch(forks[i].jvm), SAMPLES_FILE, MAX_SAMPLES_BYTES);
        fine = sides[i].samples ||
               error_set(error, ERROR_FAILED, "%s left no file of samples", forks[i].role);
    }
    for (int i = 0; i < RUN_MAX_SUBJECTS; i++)
        g_clear_pointer(&forks[i].jvm, jvm_free);
    return fine;
}
