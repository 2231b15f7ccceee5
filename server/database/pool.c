#include "server/database/pool.h"

#include "core/run/secrets.h"
#include "server/database/query.h"

#include <poll.h>

enum { POOL_SIZE = 10 };

struct Pool {
    char *address;
    Connection connections[POOL_SIZE];
    GAsyncQueue *idle;
};

Pool *pool_new(const char *address) {
    Pool *pool = g_new0(Pool, 1);
    pool->address = g_strdup(address);
    pool->idle = g_async_queue_new();
    for (int i = 0; i < POOL_SIZE; i++) {
        pool->connections[i].pool = pool;
        pool->connections[i].prepared =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        g_async_queue_push(pool->idle, &pool->connections[i]);
    }
    return pool;
}

void pool_free(Pool *pool) {
    for (int i = 0; i < POOL_SIZE; i++) {
        PQfinish(pool->connections[i].postgres);
        g_hash_table_unref(pool->connections[i].prepared);
    }
    g_async_queue_unref(pool->idle);
    g_free(pool->address);
    g_free(pool);
}

/* PostgreSQL says nothing on an idle connection but goodbye. */
static bool is_alive(const PGconn *postgres) {
    struct pollfd socket = {.fd = PQsocket(postgres), .events = POLLIN};
    return PQstatus(postgres) == CONNECTION_OK && poll(&socket, 1, 0) == 0;
}

static bool reconnect(Connection *connection, GError **error) {
    const char *keys[] = {"connect_timeout", "fallback_application_name", "dbname", NULL};
    const char *values[] = {"10", "tiperf-server", connection->pool->address, NULL};
    PQfinish(connection->postgres);
    g_hash_table_remove_all(connection->prepared);
    connection->postgres = PQconnectdbParams(keys, values, true);
    if (PQstatus(connection->postgres) == CONNECTION_OK)
        return query_script(connection, query_text("schema/session"), error);
    g_autofree char *cause = secrets_remove(PQerrorMessage(connection->postgres));
    return error_set(error, ERROR_FAILED,
                     "cannot connect to PostgreSQL; check its address and that it runs: %s",
                     g_strchomp(cause));
}

Connection *pool_take(Pool *pool, GError **error) {
    g_autoptr(Connection) connection = g_async_queue_pop(pool->idle);
    if (!is_alive(connection->postgres) && !reconnect(connection, error))
        return NULL;
    return g_steal_pointer(&connection);
}

void pool_give_back(Connection *connection) {
    PGTransactionStatusType status = PQtransactionStatus(connection->postgres);
    if (status == PQTRANS_INTRANS || status == PQTRANS_INERROR)
        query_script(connection, "ROLLBACK", NULL);
    /* At the front, so that a quiet server keeps using one connection. */
    g_async_queue_push_front(connection->pool->idle, connection);
}
