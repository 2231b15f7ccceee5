/* JMH's result files: JSON, CSV and SCSV. docs/jmh.md says what is kept. */
#pragma once

#include "core/run/run.h"

enum { JMH_MAX_BYTES = 128 << 20, JMH_MAX_BENCHMARKS = 100000, JMH_MAX_FORKS = 1000000 };

/* Whether the text sets out to be a JMH file, however broken it is further on. */
bool jmh_is(const char *text, size_t length);

/* A run with one subject, named "JMH", and one workload for each benchmark. It has no labels, no
 * revision and no secrets. An error is an ERROR_INPUT. */
Run *jmh_read(const char *text, size_t length, GError **error);
