/* The private cluster in a data folder, shared between one server and any number of commands. */
#pragma once

#include "core/error.h"

typedef struct Cluster Cluster;

typedef enum {
    CLUSTER_SERVE,   /* run the cluster until closed; refused if another server does */
    CLUSTER_VISIT,   /* use the server's cluster, or run it briefly if there is no server */
    CLUSTER_BACK_UP, /* visit, but create none */
    CLUSTER_RESTORE, /* visit */
} ClusterUse;

/* Call this and the rest from the main thread. */
Cluster *cluster_open(const char *data, ClusterUse use, GError **error);
void cluster_close(Cluster *cluster);

/* A libpq connection string. */
char *cluster_address(const Cluster *cluster);

/* Starts PostgreSQL again if it has died, and keeps trying until SIGTERM or SIGINT is pending. For
 * the server alone. It fails only where waiting cannot help. */
bool cluster_revive(Cluster *cluster, GError **error);
