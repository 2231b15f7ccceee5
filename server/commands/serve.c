#include "server/api/routes.h"
#include "server/chores/chores.h"
#include "server/commands/command.h"
#include "server/commands/storage.h"
#include "server/http/listener.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#define USUAL_ADDRESS "127.0.0.1:8437"

static char *address;
static char *public_url;
static gboolean log_requests;

static const GOptionEntry options[] = {
    {"listen", 0, 0, G_OPTION_ARG_FILENAME, &address,
     "Listen here (default: " USUAL_ADDRESS "); port 0 picks a free one", "HOST:PORT"},
    {"url", 0, 0, G_OPTION_ARG_FILENAME, &public_url,
     "Where people reach the server, for links (default: where it listens)", "URL"},
    {"log-requests", 0, 0, G_OPTION_ARG_NONE, &log_requests,
     "Log every request, and not just errors", NULL},
    {NULL},
};

/* Threads that start later inherit the mask, which leaves these signals to sigwaitinfo. */
static sigset_t block_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGCHLD);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signals;
}

static bool supervise(Cluster *cluster, const sigset_t *signals, GError **error) {
    for (int received = 0; received != SIGTERM && received != SIGINT;
         received = sigwaitinfo(signals, NULL))
        if (cluster && !cluster_revive(cluster, error))
            return false;
    return true;
}

static bool serve(const char *operand G_GNUC_UNUSED, GError **error) {
    /* Each arena keeps what was freed in it, and there is a thread for every connection. */
    mallopt(M_ARENA_MAX, 2);
    /* Declared first, so that they outlive the listener's threads. */
    g_autoptr(Storage) storage = NULL;
    g_auto(Site) site = {api_routes, .logs_requests = log_requests, .url = g_strdup(public_url)};
    if (site.url && !g_regex_match_simple("^https?://[-\\w.:\\[\\]]+/?\\z", site.url, 0, 0))
        return error_set(error, ERROR_INPUT,
                         "--url takes an address without a path, such as https://perf.example.org");
    if (site.url && g_str_has_suffix(site.url, "/"))
        *strrchr(site.url, '/') = '\0';
    g_autoptr(Listener) listener = listener_new(address ? address : USUAL_ADDRESS, error);
    storage = listener ? storage_open(CLUSTER_SERVE, error) : NULL;
    if (!storage)
        return false;
    site.pool = storage->pool;
    sigset_t signals = block_signals();
    g_autofree char *url = listener_start(listener, &site, error);
    if (!url)
        return false;
    printf("tiperf-server is listening on %s\n", url);
    fflush(stdout);
    chores_start(&(Chores){site.pool, site.url});
    bool served = supervise(storage->cluster, &signals, error);
    chores_stop();
    return served;
}

const Command command_serve = {"serve", NULL, "Serve the API and the pages", options, true, serve};
