#include "server/commands/storage.h"

#include "server/database/migrate.h"

/* A runner waits for a minute, and should hear why its request failed. */
enum { USUAL_SECONDS = 45 };

static char *data;
static char *database;

const GOptionEntry storage_options[] = {
    {"data", 0, 0, G_OPTION_ARG_FILENAME, &data,
     "Keep a private PostgreSQL cluster here (default: $XDG_DATA_HOME/tiperf/server)", "DIR"},
    {"database", 0, 0, G_OPTION_ARG_FILENAME, &database, "Use this PostgreSQL database instead",
     "URL"},
    {NULL},
};

static char *open_address(Storage *storage, ClusterUse use, GError **error) {
    if ((data && database) || (data && !*data) || (database && !*database)) {
        error_set(error, ERROR_INPUT, "give either --data DIR or --database URL, and not empty");
        return NULL;
    }
    if (database)
        return g_strdup(database);
    g_autofree char *usual = g_build_filename(g_get_user_data_dir(), "tiperf", "server", NULL);
    storage->cluster = cluster_open(data ? data : usual, use, error);
    return storage->cluster ? cluster_address(storage->cluster) : NULL;
}

static bool read_patience(gint64 *seconds, GError **error) {
    const char *given = g_getenv("TIPERF_DATABASE_SECONDS");
    return !given || !*given ||
           g_ascii_string_to_signed(given, 10, 1, POOL_PATIENT, seconds, NULL) ||
           error_set(error, ERROR_INPUT,
                     "TIPERF_DATABASE_SECONDS takes whole seconds from 1 to %d, not \"%s\"",
                     POOL_PATIENT, given);
}

Storage *storage_open(ClusterUse use, GError **error) {
    g_autoptr(Storage) storage = g_new0(Storage, 1);
    gint64 seconds = USUAL_SECONDS;
    storage->address = read_patience(&seconds, error) ? open_address(storage, use, error) : NULL;
    if (!storage->address)
        return NULL;
    storage->pool = pool_new(storage->address, POOL_PATIENT);
    if ((use == CLUSTER_SERVE || use == CLUSTER_VISIT) && !migrate_database(storage->pool, error))
        return NULL;
    if (use == CLUSTER_SERVE) {
        pool_free(storage->pool);
        storage->pool = pool_new(storage->address, (int)seconds);
    } else if (!(storage->connection = pool_take(storage->pool, error))) {
        return NULL;
    }
    return g_steal_pointer(&storage);
}

void storage_close(Storage *storage) {
    g_clear_pointer(&storage->connection, pool_give_back);
    g_clear_pointer(&storage->pool, pool_free);
    g_clear_pointer(&storage->cluster, cluster_close);
    g_free(storage->address);
    g_free(storage);
}
