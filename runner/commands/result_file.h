/* Result files, which --json or JMH wrote, as the operands of compare. */
#pragma once

#include "runner/commands/options.h"

/* Whether the operand is meant as a result file, and not as a JDK. */
bool result_file_is(const char *operand);

/* One run from the two operands, with the workloads, metrics and thresholds of the options. */
Run *result_file_join(const Options *options, GError **error);
