/* One benchmark's result, as either format states it, and the run that results are gathered in. */
#pragma once

#include "core/run/run.h"

typedef struct {
    double score;  /* the mean of its iterations */
    double weight; /* how many values that is the mean of */
} JmhFork;

/* Owns nothing. */
typedef struct {
    const char *benchmark;
    const char *mode;
    const char *unit;
    const json_t *parameters; /* an object, or NULL */
    json_t *setup;            /* what results must share to be joined, or NULL */
    double threads;
    double batch_size; /* 0 if the file does not say */
    double score;      /* over all forks */
    const JmhFork *forks;
    size_t fork_count; /* 0 if the file does not say */
} JmhResult;

typedef struct {
    Run *run;
    GHashTable *trials; /* by name */
    json_t *setups;     /* likewise */
    size_t forks;       /* of all trials */
} JmhResults;

/* Results for one benchmark, as in files that were joined, add their forks to one workload. */
bool jmh_results_add(JmhResults *results, JmhResult result, GError **error);

/* For text whose first character is '['. */
bool jmh_read_json(const char *text, size_t length, JmhResults *results, GError **error);
bool jmh_read_csv(const char *text, size_t length, JmhResults *results, GError **error);
bool jmh_is_csv(const char *text, size_t length);
