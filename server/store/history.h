/* Keeps each branch's revisions in order, from what the runner says of them. */
#pragma once

#include "core/run/run.h"
#include "server/database/pool.h"

/* Refuses a run whose subjects cannot be given a place. */
bool history_check(const Run *run, GError **error);

/* The id of the revision, which is added to the branch if it is new. Place a base before its head.
 */
char *history_place(Connection *connection, const char *branch_id, const Revision *revision,
                    bool is_head, GError **error);

/* Abandons the commits that a force-push left behind. The run's subjects must be stored. */
bool history_follow_force_push(Connection *connection, const char *branch_id, const char *run_id,
                               const Revision *head, GError **error);
