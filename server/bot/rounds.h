/* A round measures one commit, with a job for each machine and configuration. */
#pragma once

#include "server/bot/visit.h"
#include "server/store/scope.h"

/* The machines and configurations that take jobs for the target branch. */
json_t *rounds_takers(const Visit *visit, GError **error);

/* Begins the transaction in which to start or end rounds, and fills in `scope`. */
bool rounds_begin(const Visit *visit, Scope *scope, GError **error);

/* Queues a job for each taker. Without `asked_by`, a fork's round is held, and gets none. */
bool rounds_start(const Visit *visit, Scope *scope, const json_t *takers, json_t *workloads,
                  const char *asked_by, GError **error);

/* Cancels the unfinished jobs: all, or just those that the pull request has left behind. */
bool rounds_end(const Visit *visit, const char *why, bool only_lapsed, GError **error);

/* Runs the query, and cancels the job in the column job_id of each row. */
bool rounds_cancel_jobs(Connection *database, const char *query, Values values, GError **error);
