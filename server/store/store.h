/* Stores a run with all that follows from it: revisions, points, verdicts and an alert. */
#pragma once

#include "core/run/run.h"
#include "server/database/pool.h"

/* Removes the run's secrets and stores it in one transaction, unless its project has its id
 * already. Returns {"id", "duplicate", "alert"}. */
json_t *store_run(Connection *connection, Run *run, GError **error);
