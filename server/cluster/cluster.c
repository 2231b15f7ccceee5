#include "server/cluster/cluster.h"

#include "server/cluster/postgres.h"
#include "server/log/log.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

struct Cluster {
    Postgres *postgres;
    int turn; /* locked by a server while it starts or stops, and by a visitor throughout: alone if
                 it runs PostgreSQL */
    bool guest; /* of a server */
    int server; /* locked by whoever runs PostgreSQL */
};
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cluster, cluster_close)

static bool open_lock(const char *data, const char *name, int *lock, GError **error) {
    g_autofree char *path = g_build_filename(data, name, NULL);
    if (g_mkdir_with_parents(data, 0700) == 0)
        *lock = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
    return *lock >= 0 ||
           error_set(error, ERROR_INPUT,
                     "cannot keep data in %s: %s; give --data a folder that you can write to", data,
                     g_strerror(errno));
}

/* A server's guests need not wait for each other. */
static bool join_server(const Cluster *cluster) {
    flock(cluster->turn, LOCK_SH);
    if (flock(cluster->server, LOCK_SH | LOCK_NB) != 0)
        return true;
    flock(cluster->server, LOCK_UN);
    flock(cluster->turn, LOCK_UN);
    return false;
}

Cluster *cluster_open(const char *data, ClusterUse use, GError **error) {
    g_autoptr(Cluster) cluster = g_new(Cluster, 1);
    *cluster = (Cluster){.turn = -1, .server = -1};
    if (use == CLUSTER_BACK_UP && !postgres_exists(data)) {
        error_set(error, ERROR_INPUT,
                  "%s holds no data that you can read; give the server's --data or --database, as "
                  "its user",
                  data);
        return NULL;
    }
    if (!open_lock(data, "turn.lock", &cluster->turn, error) ||
        !open_lock(data, "server.lock", &cluster->server, error))
        return NULL;
    cluster->guest = use != CLUSTER_SERVE && join_server(cluster);
    if (!cluster->guest)
        flock(cluster->turn, LOCK_EX);
    bool served = cluster->guest || flock(cluster->server, LOCK_EX | LOCK_NB) != 0;
    if (served && use == CLUSTER_SERVE) {
        error_set(error, ERROR_INPUT,
                  "another tiperf-server is serving %s; stop it, or give another --data", data);
        return NULL;
    }
    cluster->postgres = postgres_new(data, error);
    if (!cluster->postgres || (!served && !postgres_start(cluster->postgres, error)))
        return NULL;
    if (use == CLUSTER_SERVE)
        flock(cluster->turn, LOCK_UN);
    return g_steal_pointer(&cluster);
}

void cluster_close(Cluster *cluster) {
    if (cluster->postgres) {
        if (!cluster->guest)
            flock(cluster->turn, LOCK_EX);
        postgres_free(cluster->postgres);
    }
    if (cluster->server >= 0)
        close(cluster->server);
    if (cluster->turn >= 0)
        close(cluster->turn);
    g_free(cluster);
}

char *cluster_address(const Cluster *cluster) {
    return postgres_address(cluster->postgres);
}

/* A full disk keeps PostgreSQL from starting, and passes. Trouble that lasts is logged once. */
bool cluster_revive(Cluster *cluster, GError **error) {
    for (int attempt = 0; !postgres_stop_is_asked(); attempt++) {
        g_autoptr(GError) problem = NULL;
        if (postgres_start(cluster->postgres, &problem))
            break;
        if (g_error_matches(problem, TIPERF_ERROR, ERROR_INPUT)) {
            g_propagate_error(error, g_steal_pointer(&problem));
            return false;
        }
        if (!attempt)
            log_error("database-down", problem, NULL);
        g_usleep(MIN(attempt + 1, 20) * G_USEC_PER_SEC / 10);
    }
    return true;
}
