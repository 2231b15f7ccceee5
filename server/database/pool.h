/* A few connections to PostgreSQL, shared among threads. A broken one is replaced when next taken.
 */
#pragma once

#include "core/error.h"

#include <libpq-fe.h>

typedef struct Pool Pool;

/* For a pool whose work may take any time, such as a migration. */
enum { POOL_PATIENT = 24 * 24 * 60 * 60 };

/* Connects only when a connection is taken. `address` is a libpq URL or connection string. Nothing
 * waits for longer than `seconds`: for a free connection, for a lock or for a result. */
Pool *pool_new(const char *address, int seconds);

/* Other connections to the same database, which wait `times` as long. */
Pool *pool_new_like(const Pool *pool, int times);

void pool_free(Pool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pool, pool_free)

/* Closes the connections that nobody has taken. */
void pool_close_idle(Pool *pool);

typedef struct {
    Pool *pool;
    PGconn *postgres;
    GHashTable *prepared; /* the names of the queries that it knows */
} Connection;

Connection *pool_take(Pool *pool, GError **error);

/* Also rolls back a transaction that was left open. */
void pool_give_back(Connection *connection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Connection, pool_give_back)
