/* A benchmark's identity, as a workload's name. */
#pragma once

#include "core/jmh/result.h"

/* Such as `org.Sort.quick order="by age" size=100 (thrpt, 4 threads)`. It depends on this result
 * alone, and is the same from JSON and from CSV. */
char *jmh_name(const JmhResult *result);
