/* Turns a run's rows into series and their points. */
#pragma once

#include "server/store/history.h"

/* The id of each row's series, in the order of `rows`, which are costs or comparisons as JSON. With
 * `create`, series that are missing are added; without, their ids are null. */
json_t *points_series(const Scope *scope, const json_t *rows, bool create, GError **error);

/* False for the result of a job. */
static inline bool points_come_from(const Run *run) {
    return run->purpose <= PURPOSE_IMPORT;
}

/* A run that is being stored. `comparisons` is NULL if it has one subject. */
typedef struct {
    const Run *run;
    gint64 run_id;
    Spot spots[RUN_MAX_SUBJECTS];
    GArray *comparisons;
} Measured;

/* Adds the head's points, and the base's where its revision has none. Returns the ids of their
 * series, in the order of the run's rows. */
json_t *points_add(const Scope *scope, const Measured *measured, GError **error);
