/* Units of time and memory, and quotients of them such as ms/op, ops/s and MB/s. */
#pragma once

#include <stdbool.h>

/* What turns a value in `from` into one in `to`, or NAN if they do not measure the same thing. */
double units_factor(const char *from, const char *to);

/* Whether the unit is something per time, of which more is usually better. */
bool units_is_rate(const char *unit);

/* What people call a metric that has this unit: a rate is "throughput". */
const char *units_metric_name(const char *metric, const char *unit);
