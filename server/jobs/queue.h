/* The jobs that runners take. PostgreSQL holds them, and its clock times their leases. */
#pragma once

#include "server/store/scope.h"

enum { QUEUE_MAX_ATTEMPTS = 3 };

/* Returns the job's id, or 0. A runner gets the fields of `task` as the job's own. The view
 * shown_jobs has a waiting job's place, and branch_offers says who takes which kinds. */
gint64 queue_add(const Scope *scope, const char *kind, const json_t *task, GError **error);

/* Its runner stops at its next heartbeat. A job that has finished stays as it is. */
bool queue_cancel(Connection *connection, gint64 id, GError **error);

/* A job for one of `offers`, or JSON's null. */
json_t *queue_claim(Connection *connection, const char *runner, const json_t *offers,
                    gint64 lease_seconds, GError **error);

/* Fails the jobs whose last attempt has lost its runner. */
bool queue_give_up(Connection *connection, GError **error);
