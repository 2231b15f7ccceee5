/* The command line of a fork. */
#pragma once

#include "runner/measure/contender.h"
#include "runner/workloads/workload.h"

#define LAUNCH_CRASH_FILE "hs_err.log"

/* The JVM keeps its temporary files, and its crash report, in `scratch`. */
GStrv launch_command(const Contender *contender, const Workload *workload, const char *scratch);
