/* The units in which a history of another tool's results is kept. */
#pragma once

#define UNIT_TIME "ns/op"
#define UNIT_RATE "ops/s"

/* UNIT_TIME for any time an operation, UNIT_RATE for any throughput, and otherwise `unit` itself.
 * In these, a change of unit is no step. */
const char *unit_standard(const char *unit);
