/* The two subjects of a job's run. */
#pragma once

#include "runner/work/job.h"

typedef struct {
    Contender *base;
    Contender *head;
} Pair;

/* Builds both operands. With a `sandbox`, the head is built in it within `build_seconds`, and the
 * forks of both run there. */
bool pair_get(Pair *pair, const Job *job, char *const *operands, Sandbox *sandbox,
              double build_seconds, GError **error);
void pair_clear(Pair *pair);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pair, pair_clear)

/* Measures them, profiles what regressed, and returns the job's result. */
json_t *pair_measure(const Pair *pair, const Job *job, GError **error);

/* The job's result for a run of these two that was measured elsewhere. */
json_t *pair_adopt(const Pair *pair, const Job *job, Run *run);
