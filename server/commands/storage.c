#include "server/commands/storage.h"

#include "server/database/migrate.h"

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

Storage *storage_open(ClusterUse use, GError **error) {
    g_autoptr(Storage) storage = g_new0(Storage, 1);
    g_autofree char *address = open_address(storage, use, error);
    if (!address)
        return NULL;
    storage->pool = pool_new(address);
    if (!migrate_database(storage->pool, error))
        return NULL;
    if (use == CLUSTER_VISIT) {
        storage->connection = pool_take(storage->pool, error);
        if (!storage->connection)
            return NULL;
    }
    return g_steal_pointer(&storage);
}

void storage_close(Storage *storage) {
    g_clear_pointer(&storage->connection, pool_give_back);
    g_clear_pointer(&storage->pool, pool_free);
    g_clear_pointer(&storage->cluster, cluster_close);
    g_free(storage);
}
