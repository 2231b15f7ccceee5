/* The database that --data or --database names, ready to use. */
#pragma once

#include "server/cluster/cluster.h"
#include "server/database/pool.h"

extern const GOptionEntry storage_options[];

typedef struct {
    Cluster *cluster; /* NULL with --database */
    char *address;
    Pool *pool;
    Connection *connection; /* taken already, unless it is to be served */
} Storage;

/* Also applies the migrations, except for a backup or a restore. */
Storage *storage_open(ClusterUse use, GError **error);
void storage_close(Storage *storage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Storage, storage_close)
