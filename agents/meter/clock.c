/* Elapsed time and the whole process's CPU time, in nanoseconds. */
#include "agents/meter/clock.h"
#include "agents/meter/gauge.h"

static jlong elapsed(void) {
    return clock_nanos(CLOCK_MONOTONIC);
}

static jlong cpu_time(void) {
    return clock_nanos(CLOCK_PROCESS_CPUTIME_ID);
}

const Gauge clock_gauge = {.name = "time", .enter = elapsed, .leave = elapsed};
const Gauge cpu_gauge = {.name = "cpu", .enter = cpu_time, .leave = cpu_time};
