/* This process's threads as the kernel sees them, the VM's own included. */
#pragma once

#include "agents/agent.h"

#include <sys/types.h>

void tasks_each(void (*visit)(pid_t task));

/* The CPU time that a thread has used, or 0 once it has ended. Safe in a signal handler. */
jlong task_cpu_nanos(pid_t task);

/* The start of one of a thread's files in /proc, or the empty string. */
Name task_read(pid_t task, const char *file);
