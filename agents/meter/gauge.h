/* One way of measuring the regions of a workload. */
#pragma once

#include "agents/agent.h"

typedef struct {
    const char *name;
    /* Optional. Returns why the gauge cannot be used, or NULL. `limit` bounds the reading. */
    const char *(*arm)(jlong limit);
    /* The two ends of a region. Each returns a running total. */
    jlong (*enter)(void);
    jlong (*leave)(void);
    /* Optional. Returns why the readings since `arm` are void, or NULL. */
    const char *(*disarm)(void);
} Gauge;

extern const Gauge clock_gauge;
extern const Gauge cpu_gauge;
extern const Gauge instruction_gauge;
extern const Gauge memory_gauge;
extern const Gauge profile_gauge;
