/* Ends a fetch that hears nothing for too long. libgit2 1.5 has no time-out of its own, but gives
 * up when a signal interrupts a call on its socket. */
#pragma once

#include "core/error.h"

#include <signal.h>

typedef struct {
    int seconds;
    struct sigaction usual;
} Stall;

/* Starts the watch, for TIPERF_STALL_SECONDS. */
bool stall_watch(Stall *stall, GError **error);

/* Says that the fetch has made progress. */
void stall_postpone(const Stall *stall);

/* Ends the watch, and tells whether the time had run out. */
bool stall_end(const Stall *stall);
