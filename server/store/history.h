/* Keeps each branch's revisions in order, from what the runner says of them. */
#pragma once

#include "core/run/run.h"
#include "server/store/scope.h"

/* A revision, and its place in the order of its branch. An id of 0 is no revision. */
typedef struct {
    gint64 id;
    gint64 place;
} Spot;

/* Refuses a run whose subjects cannot be given a place. */
bool history_check(const Run *run, GError **error);

/* Finds the revision, or adds it to the branch. Place a base before its head. `is_tip` says that a
 * runner has just seen it on the branch. */
bool history_place(const Scope *scope, const Revision *revision, bool is_tip, Spot *spot,
                   GError **error);

/* Abandons the commits that a force-push left behind. The run's subjects must be stored. */
bool history_follow_force_push(const Scope *scope, gint64 run_id, const Revision *head,
                               GError **error);
