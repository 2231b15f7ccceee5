/* Reads any of the kernel's clocks. */
#pragma once

#include <jni.h>
#include <time.h>

/* 0 for the clock of a thread that has ended. */
static inline jlong clock_nanos(clockid_t clock) {
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (jlong)time.tv_sec * 1000000000 + time.tv_nsec;
}
