/* Elapsed time, in nanoseconds. */
#include "agents/meter/gauge.h"

#include <time.h>

static jlong now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (jlong)time.tv_sec * 1000000000 + time.tv_nsec;
}

const Gauge clock_gauge = {.name = "time", .enter = now, .leave = now};
