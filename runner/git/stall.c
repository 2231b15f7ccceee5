#include "runner/git/stall.h"

#include <sys/time.h>

enum { DEFAULT_SECONDS = 120, MAX_SECONDS = 1000000 };

static volatile sig_atomic_t expired;

static void expire(G_GNUC_UNUSED int number) {
    expired = true;
}

bool stall_watch(Stall *stall, GError **error) {
    const char *given = g_getenv("TIPERF_STALL_SECONDS");
    gint64 seconds = DEFAULT_SECONDS;
    if (given && *given && !g_ascii_string_to_signed(given, 10, 1, MAX_SECONDS, &seconds, NULL))
        return error_set(error, ERROR_INPUT,
                         "TIPERF_STALL_SECONDS takes whole seconds from 1 to %d, not \"%s\"",
                         MAX_SECONDS, given);
    stall->seconds = (int)seconds;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = expire}, &stall->usual);
    stall_postpone(stall);
    return true;
}

/* The signal repeats, in case the first one came between two calls. */
void stall_postpone(const Stall *stall) {
    setitimer(ITIMER_REAL, &(struct itimerval){{stall->seconds}, {stall->seconds}}, NULL);
    expired = false;
}

bool stall_end(const Stall *stall) {
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    sigaction(SIGALRM, &stall->usual, NULL);
    return expired;
}
