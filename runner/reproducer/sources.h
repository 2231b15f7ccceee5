/* Copies what a reproducer is built from. */
#pragma once

#include "runner/workloads/workload.h"

/* Fills `folder` with run.sh, the timing agent's C, and in src/ the workload's own sources and
 * those of tiperf's classes that they use. */
bool sources_copy(const Workload *workload, const char *folder, GError **error);
