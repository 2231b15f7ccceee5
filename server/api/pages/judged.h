/* What the pages show of a judged run: its verdict, its rows with their forks, and its subjects. */
#pragma once

#include "core/verdict/comparison.h"

typedef struct {
    json_t *workloads; /* borrowed: the names to keep, with their profiles; or NULL for all rows */
    GPtrArray *runs;   /* the shards, which `comparisons` point into */
    GArray *comparisons;
    json_t *rows;
} Judged;

Judged judged_new(json_t *workloads);
void judged_clear(Judged *judged);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Judged, judged_clear)

/* Takes `run`, which is NULL if its forks are not stored. `kept` has the verdicts that it got when
 * it was posted, which stand; with NULL it is judged now. */
void judged_add(Judged *judged, Run *run, const json_t *kept);

json_t *judged_to_json(const Judged *judged);
