/* Stores how a job ended. */
#pragma once

#include "core/run/run.h"
#include "server/store/scope.h"

/* A run or an error. Borrows its parts. */
typedef struct {
    Run *run;
    const json_t *bisection; /* or NULL */
    const char *error;
    bool retry;
} Result;

/* `job` is a row of jobs/hold.sql, in a transaction that has locked the project. Returns
 * {"state"}. */
json_t *result_store(Connection *connection, const json_t *job, const Result *result,
                     GError **error);
