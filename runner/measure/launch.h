/* The command line of a fork. */
#pragma once

#include "runner/measure/contender.h"
#include "runner/workloads/workload.h"

#define LAUNCH_CRASH_FILE "hs_err.log"
#define LAUNCH_COMMAND_FILE "command"

/* The JVM keeps its temporary files, and its crash report, in `scratch`. In a sandbox, it also
 * looks there for a copy of the contender's command file. */
GStrv launch_command(const Contender *contender, const Workload *workload, const char *scratch);

/* How the command begins for a JVM that a workload starts, which inherits the fork's environment.
 */
GStrv launch_child_command(const Contender *contender);

bool launch_needs_debugger(const Workload *workload);

GStrv launch_environment(const Contender *contender);

/* The parts that a reproducer shares. LAUNCH_COLLECTOR applies unless an argument picks another. */
#define LAUNCH_COLLECTOR "-XX:+UseSerialGC"
extern const char *const launch_fixed_arguments[]; /* ends with NULL */
bool launch_picks_collector(const char *argument);
char *launch_agent_argument(const Workload *workload, const char *agent);
