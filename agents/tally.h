/* Counts JVMTI events with no counter that threads share, since that would add contention which
 * the VM does not have. */
#pragma once

#include "agents/agent.h"

/* The specification's event numbers, up to those of JDK 25, which older headers lack. */
enum { FIRST_EVENT = 50, EVENT_SLOTS = 39 };

void tally_add(int event);

/* What the calling thread has counted, on top of a start that only differences cancel. */
jlong tally_here(int event);

/* What all threads have counted, ended ones included. */
jlong tally_everywhere(int event);
