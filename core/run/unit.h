/* The units of other tools' results, such as ms/op and ops/s. */
#pragma once

/* "ns/op" for any time an operation, "ops/s" for any rate, and otherwise `unit` itself. A history
 * is kept in these, so that a change of unit is no step. */
const char *unit_standard(const char *unit);

/* What a value in `from` is multiplied by to be in `to`, or NAN if they measure different things.
 * NULL stands for a metric's own unit. */
double unit_factor(const char *from, const char *to);

#define UNIT_TIME "ns/op"
#define UNIT_RATE "ops/s"
