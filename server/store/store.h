/* Stores a run with all that follows from it: revisions, points, verdicts and alerts. */
#pragma once

#include "core/run/run.h"
#include "server/store/scope.h"

/* Removes the run's secrets and stores it in one transaction, unless its project has its id
 * already. Returns {"id", "duplicate", "alerts"}. */
json_t *store_run(Connection *connection, Run *run, GError **error);

/* The same, within a transaction that has locked the scope. `run_id` is 0 for a duplicate.
 * `alert_id` is the alert that a job was about, or 0. */
bool store_add(const Scope *scope, Run *run, gint64 alert_id, gint64 *run_id, GError **error);
