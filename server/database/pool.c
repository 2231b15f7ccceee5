#include "server/database/pool.h"

#include "core/run/secrets.h"
#include "server/database/query.h"
#include "server/database/watchdog.h"

#include <poll.h>

enum { POOL_SIZE = 10, CONNECT_SECONDS = 10 };

struct Pool {
    char *address;
    int seconds;
    Watchdog *watchdog;
    Connection connections[POOL_SIZE];
    GAsyncQueue *idle;
};

Pool *pool_new(const char *address, int seconds) {
    Pool *pool = g_new0(Pool, 1);
    pool->address = g_strdup(address);
    pool->seconds = seconds;
    /* PostgreSQL gets the first chance to give up, since it can say why. */
    pool->watchdog = watchdog_new(POOL_SIZE, seconds + 1);
    pool->idle = g_async_queue_new();
    for (int i = 0; i < POOL_SIZE; i++) {
        pool->connections[i].pool = pool;
        pool->connections[i].prepared =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        g_async_queue_push(pool->idle, &pool->connections[i]);
    }
    return pool;
}

Pool *pool_new_like(const Pool *pool, int times) {
    return pool_new(pool->address, (int)MIN((gint64)pool->seconds * times, POOL_PATIENT));
}

static int number_of(const Connection *connection) {
    return (int)(connection - connection->pool->connections);
}

static void disconnect(Connection *connection) {
    watchdog_follow(connection->pool->watchdog, number_of(connection), NULL);
    g_clear_pointer(&connection->postgres, PQfinish);
    g_hash_table_remove_all(connection->prepared);
}

void pool_free(Pool *pool) {
    for (int i = 0; i < POOL_SIZE; i++) {
        disconnect(&pool->connections[i]);
        g_hash_table_unref(pool->connections[i].prepared);
    }
    watchdog_free(pool->watchdog);
    g_async_queue_unref(pool->idle);
    g_free(pool->address);
    g_free(pool);
}

void pool_close_idle(Pool *pool) {
    for (int left = g_async_queue_length(pool->idle); left > 0; left--) {
        Connection *connection = g_async_queue_try_pop(pool->idle);
        if (!connection)
            return;
        disconnect(connection);
        g_async_queue_push(pool->idle, connection);
    }
}

/* PostgreSQL says nothing on an idle connection but goodbye. */
static bool is_alive(const PGconn *postgres) {
    struct pollfd socket = {.fd = PQsocket(postgres), .events = POLLIN};
    return PQstatus(postgres) == CONNECTION_OK && poll(&socket, 1, 0) == 0;
}

static bool begin_session(Connection *connection, GError **error) {
    const Pool *pool = connection->pool;
    watchdog_follow(pool->watchdog, number_of(connection), connection->postgres);
    bool begun = query_script(connection, query_text("schema/session"), error) &&
                 query_run(connection, "schema/patience", VALUES(NUMBER(pool->seconds)), error);
    if (!begun)
        disconnect(connection);
    return begun;
}

static bool reconnect(Connection *connection, GError **error) {
    const Pool *pool = connection->pool;
    const char *keys[] = {"connect_timeout", "fallback_application_name", "dbname", NULL};
    const char *values[] = {NUMBER(MIN(pool->seconds, CONNECT_SECONDS)), "tiperf-server",
                            pool->address, NULL};
    disconnect(connection);
    connection->postgres = PQconnectdbParams(keys, values, true);
    if (PQstatus(connection->postgres) == CONNECTION_OK)
        return begin_session(connection, error);
    /* libpq quotes the part of an address that it cannot read, which may be the password alone. */
    g_auto(GStrv) secrets = secrets_find(connection->pool->address);
    g_autofree char *cause =
        secrets_remove_known(PQerrorMessage(connection->postgres), (const char *const *)secrets);
    return error_set(error, ERROR_FAILED,
                     "cannot connect to PostgreSQL; check its address and that it runs: %s",
                     g_strchomp(cause));
}

Connection *pool_take(Pool *pool, GError **error) {
    g_autoptr(Connection) connection =
        g_async_queue_timeout_pop(pool->idle, pool->seconds * G_TIME_SPAN_SECOND);
    if (!connection) {
        error_set(error, ERROR_FAILED, "all %d connections to PostgreSQL stayed busy for %d s",
                  POOL_SIZE, pool->seconds);
        return NULL;
    }
    watchdog_set_in_use(pool->watchdog, number_of(connection), true);
    if (!is_alive(connection->postgres) && !reconnect(connection, error))
        return NULL;
    return g_steal_pointer(&connection);
}

void pool_give_back(Connection *connection) {
    PGTransactionStatusType status = PQtransactionStatus(connection->postgres);
    if (status == PQTRANS_INTRANS || status == PQTRANS_INERROR)
        query_script(connection, "ROLLBACK", NULL);
    watchdog_set_in_use(connection->pool->watchdog, number_of(connection), false);
    /* At the front, so that a quiet server keeps using one connection. */
    g_async_queue_push_front(connection->pool->idle, connection);
}
