/* JVMTI events by their names in the specification, delivered to callbacks that only count. */
#pragma once

#include "agents/agent.h"

/* The event's number, or 0 if there is no such event. */
int events_find(const char *name);

/* Enables or disables an event for all threads. */
jvmtiError events_switch(int event, bool enabled);
