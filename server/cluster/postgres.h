/* The PostgreSQL process of a private cluster, which listens on a socket in its folder alone. */
#pragma once

#include "core/error.h"

typedef struct {
    char *folder; /* holds the socket, and the cluster in data/ */
    char *log;
    int descriptor; /* of the folder */
    GPid pid;       /* 0 unless this process started PostgreSQL and it still runs */
} Postgres;

/* Makes the folder below `data` if it is missing. */
Postgres *postgres_new(const char *data, GError **error);

/* Stops PostgreSQL if this process started it. */
void postgres_free(Postgres *postgres);

/* A libpq connection string, valid in this process while `postgres` lives. */
char *postgres_address(const Postgres *postgres);

/* Unless it still runs, creates the cluster if need be, starts it and waits until it is ready. */
bool postgres_start(Postgres *postgres, GError **error);

/* Whether `data` holds a cluster. */
bool postgres_exists(const char *data);

/* Whether a SIGTERM or SIGINT is blocked and waits. It ends the wait for PostgreSQL. */
bool postgres_stop_is_asked(void);
