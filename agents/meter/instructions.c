/* Exact instruction counts without hardware counters: with x86's trap flag set, the processor
 * raises SIGTRAP after each instruction of this thread. */
#include "agents/meter/gauge.h"

#ifdef __x86_64__

#include <signal.h>
#include <sys/resource.h>
#include <ucontext.h>

enum { TRAP_FLAG = 0x100 };

static volatile jlong steps;
static volatile sig_atomic_t stepping;
static jlong step_limit;
static long waits;

static void on_step(UNUSED int signal, UNUSED siginfo_t *info, void *context) {
    if (!stepping || ++steps > step_limit)
        ((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] &= ~(greg_t)TRAP_FLAG;
}

static long voluntary_switches(void) {
    struct rusage usage;
    getrusage(RUSAGE_THREAD, &usage);
    return usage.ru_nvcsw;
}

static const char *arm(jlong limit) {
    struct sigaction current;
    sigaction(SIGTRAP, NULL, &current);
    if (current.sa_handler != SIG_DFL && current.sa_sigaction != on_step)
        return "another agent handles SIGTRAP, which counting needs";
    struct sigaction action = {.sa_sigaction = on_step, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigaction(SIGTRAP, &action, NULL);
    steps = waits = 0;
    step_limit = limit;
    return NULL;
}

static jlong enter(void) {
    jlong before = steps;
    waits -= voluntary_switches();
    stepping = true;
    /* The flags are pushed below the red zone, where the compiler may keep locals. */
    __asm__ volatile("lea -128(%%rsp), %%rsp; pushfq; orq %0, (%%rsp); popfq; lea 128(%%rsp), %%rsp"
                     :
                     : "i"(TRAP_FLAG)
                     : "cc", "memory");
    return before;
}

static jlong leave(void) {
    stepping = false;
    waits += voluntary_switches();
    return steps;
}

static const char *disarm(void) {
    if (steps > step_limit)
        return "the operation takes too many instructions to step through";
    return waits ? "the operation waits for another thread, whose work a count would miss" : NULL;
}

const Gauge instruction_gauge = {"count", arm, enter, leave, disarm};

#else

static const char *arm(UNUSED jlong limit) {
    return "counting instructions needs x86-64";
}

const Gauge instruction_gauge = {.name = "count", .arm = arm};

#endif
