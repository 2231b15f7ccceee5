#include "server/http/listener.h"

#include "server/http/crowd.h"

#include <errno.h>
#include <netdb.h>
#include <string.h>
#include <unistd.h>

enum { IDLE_SECONDS = 30, DRAIN_SECONDS = 10 };

Listener *listener_new(const char *host_and_port, GError **error) {
    const char *colon = strrchr(host_and_port, ':');
    if (!colon || colon == host_and_port ||
        !g_ascii_string_to_unsigned(colon + 1, 10, 0, G_MAXUINT16, NULL, NULL)) {
        error_set(error, ERROR_INPUT, "--listen takes HOST:PORT, such as 127.0.0.1:8080, not %s",
                  host_and_port);
        return NULL;
    }
    g_autoptr(Listener) listener = g_new0(Listener, 1);
    listener->host = g_strndup(host_and_port, colon - host_and_port);
    g_autofree char *bare = g_strstrip(g_strdelimit(g_strdup(listener->host), "[]", ' '));
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    int problem = getaddrinfo(bare, colon + 1, &hints, &listener->address);
    if (problem) {
        error_set(error, ERROR_INPUT, "cannot resolve %s: %s; give --listen an address", bare,
                  gai_strerror(problem));
        return NULL;
    }
    return g_steal_pointer(&listener);
}

static int open_socket(const Listener *listener, GError **error) {
    const struct addrinfo *address = listener->address;
    int descriptor = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (descriptor >= 0 &&
        setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(descriptor, address->ai_addr, address->ai_addrlen) == 0 &&
        listen(descriptor, SOMAXCONN) == 0)
        return descriptor;
    error_set(error, ERROR_INPUT,
              "cannot listen on that port of %s: %s; give another with --listen HOST:PORT, "
              "where port 0 picks a free one",
              listener->host, g_strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    return -1;
}

char *listener_start(Listener *listener, Site *site, GError **error) {
    int descriptor = open_socket(listener, error);
    if (descriptor < 0)
        return NULL;
    /* The port is at one offset in the addresses of both families. */
    struct sockaddr_in6 bound = {0};
    getsockname(descriptor, (struct sockaddr *)&bound, &(socklen_t){sizeof bound});
    g_autofree char *url = g_strdup_printf("http://%s:%u", listener->host, ntohs(bound.sin6_port));
    if (!site->url)
        site->url = g_strdup(url);
    /* A thread for each connection lets a handler wait for the database and hold up no other. */
    unsigned flags = MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC;
    // clang-format off
    listener->daemon = MHD_start_daemon(flags, 0, NULL, NULL, dispatch_request, (void *)site,
        MHD_OPTION_LISTEN_SOCKET, descriptor,
        MHD_OPTION_NOTIFY_COMPLETED, dispatch_completed, site,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)CROWD_HARD_LIMIT,
        MHD_OPTION_NOTIFY_CONNECTION, crowd_notice, NULL,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_END);
    // clang-format on
    if (!listener->daemon) {
        error_set(error, ERROR_FAILED, "cannot start the HTTP server: %s", g_strerror(errno));
        return NULL;
    }
    return g_steal_pointer(&url);
}

void listener_free(Listener *listener) {
    if (listener->daemon) {
        int descriptor = MHD_quiesce_daemon(listener->daemon);
        shutdown(descriptor, SHUT_RDWR);
        crowd_drain(DRAIN_SECONDS);
        MHD_stop_daemon(listener->daemon);
        close(descriptor);
    }
    g_clear_pointer(&listener->address, freeaddrinfo);
    g_free(listener->host);
    g_free(listener);
}
