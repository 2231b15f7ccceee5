/* A runner's hold on one job: claiming it, keeping it, and handing in its result. */
#pragma once

#include "runner/service/client.h"

typedef struct {
    Client *client;
    int seconds;
    json_t *job;       /* NULL if the queue had none */
    gint64 renewed_at; /* when the server last granted the lease */
} Lease;

/* The error is an ERROR_INPUT if asking again cannot help. */
bool lease_claim(Lease *lease, const char *runner, json_t *offers, GError **error);
void lease_clear(Lease *lease);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lease, lease_clear)

/* How long to wait for the next heartbeat. */
double lease_interval(const Lease *lease);

/* False only if the server says that the job is no longer this runner's. `progress` may be NULL. */
bool lease_renew(Lease *lease, json_t *progress, GError **error);

/* Sends the result until the server answers or the lease has run out. A run that the server
 * refuses is replaced, in `result` too, by an error that says why. */
bool lease_hand_in(Lease *lease, json_t *result, GError **error);
