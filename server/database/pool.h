/* A few connections to PostgreSQL, shared among threads. A broken one is replaced when next taken.
 */
#pragma once

#include "core/error.h"

#include <libpq-fe.h>

typedef struct Pool Pool;

/* Connects only when a connection is taken. `address` is a libpq URL or connection string. */
Pool *pool_new(const char *address);
void pool_free(Pool *pool);

typedef struct {
    Pool *pool;
    PGconn *postgres;
    GHashTable *prepared; /* the names of the queries that it knows */
} Connection;

/* Waits until a connection is free. */
Connection *pool_take(Pool *pool, GError **error);

/* Also rolls back a transaction that was left open. */
void pool_give_back(Connection *connection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Connection, pool_give_back)
