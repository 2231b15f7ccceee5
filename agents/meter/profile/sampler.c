/* Samples the stacks of the threads that work while a region is open.
 *
 * The kernel's CPU timers fire only on its tick, a few hundred times a second, and ITIMER_PROF may
 * belong to an agent under test. So a thread of ours watches each thread's CPU clock, and sends a
 * real-time signal that nobody else handles to those that are running. */
#include "agents/meter/clock.h"
#include "agents/meter/gauge.h"
#include "agents/meter/profile/names.h"
#include "agents/tasks.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    PERIOD_NANOS = 100000,
    /* Keeps one sample from standing for a long time in which the watcher did not run. */
    MAX_SAMPLE_NANOS = 10 * PERIOD_NANOS,
    MAX_SAMPLES = 1 << 13,
    SLOTS = 1 << 16,
};

typedef struct {
    jlong nanos; /* the time that it stands for */
    Stack stack;
} Sample;

/* Times are on the thread's CPU clock. While `signalled`, `sampled_at` belongs to the handler. */
typedef struct {
    pid_t task;
    atomic_bool signalled;
    jlong sampled_at;
    jlong seen_at;
} Slot;

static Sample *samples;
static Slot *slots;
static int signal_number;
static pthread_t watcher;
static pid_t watcher_task;
static pid_t last_worker;
static bool anyone_worked; /* since the watcher last looked */
static atomic_bool watching;
static atomic_bool inside;
static atomic_int handlers;
static atomic_int taken;

static pid_t this_task(void) {
    return (pid_t)syscall(SYS_gettid);
}

/* NULL outside a region, and once there is no room. */
static Sample *add_sample(jlong nanos) {
    int index = inside ? taken++ : MAX_SAMPLES;
    if (index >= MAX_SAMPLES)
        return NULL;
    samples[index].nanos = nanos < MAX_SAMPLE_NANOS ? nanos : MAX_SAMPLE_NANOS;
    samples[index].stack.depth = 0;
    return &samples[index];
}

static void on_signal(UNUSED int number, UNUSED siginfo_t *info, void *context) {
    int saved_errno = errno;
    pid_t task = this_task();
    Slot *slot = &slots[task % SLOTS];
    handlers++;
    Sample *sample = add_sample(task_cpu_nanos(task) - slot->sampled_at);
    if (sample)
        walk_stack(context, &sample->stack);
    handlers--;
    slot->sampled_at = task_cpu_nanos(task);
    slot->signalled = false;
    errno = saved_errno;
}

static bool is_running(pid_t task) {
    Name status = task_read(task, "stat");
    const char *name_end = strrchr(status.text, ')');
    return name_end && strncmp(name_end, ") R", 3) == 0;
}

static void watch_task(pid_t task) {
    Slot *slot = &slots[task % SLOTS];
    if (task == watcher_task)
        return;
    if (slot->task != task) {
        slot->task = task;
        slot->sampled_at = slot->seen_at = task_cpu_nanos(task);
        slot->signalled = false;
    }
    jlong now = task_cpu_nanos(task);
    if (now == slot->seen_at)
        return;
    slot->seen_at = now;
    last_worker = task;
    anyone_worked = true;
    if (!slot->signalled && now - slot->sampled_at >= PERIOD_NANOS / 2 && is_running(task)) {
        slot->signalled = true;
        if (syscall(SYS_tgkill, getpid(), task, signal_number) != 0)
            slot->signalled = false;
    }
}

static void *watch(UNUSED void *nothing) {
    watcher_task = this_task();
    /* The workload may be pinned, and the watcher should not have to wait for its processor. */
    cpu_set_t anywhere;
    memset(&anywhere, 0xFF, sizeof anywhere);
    sched_setaffinity(0, sizeof anywhere, &anywhere);
    while (watching) {
        jlong start = clock_nanos(CLOCK_MONOTONIC);
        nanosleep(&(struct timespec){.tv_nsec = PERIOD_NANOS}, NULL);
        anyone_worked = false;
        tasks_each(watch_task);
        /* Without these, a workload that waits would have its time put on the little that runs. */
        if (!anyone_worked && !is_running(last_worker))
            add_sample(clock_nanos(CLOCK_MONOTONIC) - start);
    }
    return NULL;
}

/* Others take real-time signals from either end of the range. */
static int claim_signal(void) {
    for (int number = (SIGRTMIN + SIGRTMAX) / 2; number >= SIGRTMIN; number--) {
        struct sigaction current;
        struct sigaction ours = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_RESTART};
        if (sigaction(number, NULL, &current) == 0 && current.sa_handler == SIG_DFL &&
            sigaction(number, &ours, NULL) == 0)
            return number;
    }
    return 0;
}

static const char *arm(UNUSED jlong limit) {
    if (!samples) {
        samples = calloc(MAX_SAMPLES, sizeof *samples);
        slots = calloc(SLOTS, sizeof *slots);
        vm_open();
        walk_open();
        names_open();
        signal_number = claim_signal();
    }
    if (!samples || !slots || !signal_number)
        return "the sampler found no memory or no free real-time signal";
    taken = 0;
    watching = true;
    return pthread_create(&watcher, NULL, watch, NULL) ? "the sampler cannot start a thread" : NULL;
}

static jlong enter(void) {
    jlong before = taken;
    inside = true;
    return before;
}

static jlong leave(void) {
    inside = false;
    return taken;
}

static const char *disarm(void) {
    inside = watching = false;
    pthread_join(watcher, NULL);
    while (handlers)
        sched_yield();
    return NULL;
}

const Gauge profile_gauge = {"profile", arm, enter, leave, disarm};

/* Appends a line for each sample: its nanoseconds and its frames from the root, between tabs.
 * A sample without frames is time in which no thread ran. */
NATIVE(void, Meter_writeSamples, jstring file) {
    const char *path = (*jni)->GetStringUTFChars(jni, file, NULL);
    FILE *out = fopen(path, "ae");
    for (int i = 0; out && i < taken && i < MAX_SAMPLES; i++) {
        fprintf(out, "%lld", (long long)samples[i].nanos);
        for (int depth = samples[i].stack.depth; depth-- > 0;) {
            fputc('\t', out);
            names_write(samples[i].stack.frames[depth], out);
        }
        fputc('\n', out);
    }
    if (!out || fclose(out) != 0)
        agent_fail(jni, "cannot write %s: %s", path, strerror(errno));
    (*jni)->ReleaseStringUTFChars(jni, file, path);
}
