/* Elapsed time and the whole process's CPU time, in nanoseconds. */
#include "agents/meter/gauge.h"

#include <time.h>

static jlong read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (jlong)time.tv_sec * 1000000000 + time.tv_nsec;
}

static jlong elapsed(void) {
    return read_clock(CLOCK_MONOTONIC);
}

static jlong cpu_time(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

const Gauge clock_gauge = {.name = "time", .enter = elapsed, .leave = elapsed};
const Gauge cpu_gauge = {.name = "cpu", .enter = cpu_time, .leave = cpu_time};
