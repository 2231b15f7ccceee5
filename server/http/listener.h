/* The listening socket and the threads that serve it. */
#pragma once

#include "server/http/dispatch.h"

typedef struct {
    char *host; /* as written, so an IPv6 address keeps its brackets */
    struct addrinfo *address;
    struct MHD_Daemon *daemon;
} Listener;

/* Resolves HOST:PORT, and does not listen yet. */
Listener *listener_new(const char *host_and_port, GError **error);

/* Serves `site` until freed, and returns the address for a browser, which is also the site's if it
 * has none. */
char *listener_start(Listener *listener, Site *site, GError **error);

/* Takes no more connections, and lets the requests that are under way finish. */
void listener_free(Listener *listener);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Listener, listener_free)
