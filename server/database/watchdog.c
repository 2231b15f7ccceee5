#include "server/database/watchdog.h"

#include "server/log/log.h"

#include <fcntl.h>
#include <libpq-events.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct {
    Watchdog *watchdog;
    int socket; /* a duplicate, since libpq may close its own at any time; or -1 */
    gint64 end; /* 0 while it is not in use */
} Line;

struct Watchdog {
    int seconds;
    int count;
    Line *lines;
    GMutex mutex;
    GCond dismissed;
    bool stopping;
    GThread *thread;
};

static void *patrol(void *data) {
    Watchdog *watchdog = data;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&watchdog->mutex);
    while (!watchdog->stopping) {
        gint64 now = g_get_monotonic_time();
        for (Line *line = watchdog->lines; line < watchdog->lines + watchdog->count; line++) {
            if (line->socket < 0 || !line->end || now < line->end)
                continue;
            log_write("error", "database-silent", json_pack("{si}", "seconds", watchdog->seconds));
            shutdown(line->socket, SHUT_RDWR);
            line->end = 0;
        }
        g_cond_wait_until(&watchdog->dismissed, &watchdog->mutex, now + G_TIME_SPAN_SECOND);
    }
    return NULL;
}

/* A new thread inherits the mask, and signals are for the main thread alone. */
static GThread *start_without_signals(Watchdog *watchdog) {
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    GThread *thread = g_thread_new("watchdog", patrol, watchdog);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return thread;
}

Watchdog *watchdog_new(int count, int seconds) {
    Watchdog *watchdog = g_new(Watchdog, 1);
    *watchdog = (Watchdog){seconds, count, g_new(Line, count)};
    for (int i = 0; i < count; i++)
        watchdog->lines[i] = (Line){watchdog, -1};
    g_mutex_init(&watchdog->mutex);
    g_cond_init(&watchdog->dismissed);
    watchdog->thread = start_without_signals(watchdog);
    return watchdog;
}

void watchdog_free(Watchdog *watchdog) {
    g_mutex_lock(&watchdog->mutex);
    watchdog->stopping = true;
    g_cond_signal(&watchdog->dismissed);
    g_mutex_unlock(&watchdog->mutex);
    g_thread_join(watchdog->thread);
    g_mutex_clear(&watchdog->mutex);
    g_cond_clear(&watchdog->dismissed);
    g_free(watchdog->lines);
    g_free(watchdog);
}

static void set_in_use(Line *line, bool in_use) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&line->watchdog->mutex);
    line->end = in_use ? g_get_monotonic_time() + line->watchdog->seconds * G_TIME_SPAN_SECOND : 0;
}

static int note_event(PGEventId event, void *details G_GNUC_UNUSED, void *line) {
    if (event == PGEVT_RESULTCREATE)
        set_in_use(line, true);
    return true;
}

void watchdog_follow(Watchdog *watchdog, int number, PGconn *postgres) {
    Line *line = &watchdog->lines[number];
    set_in_use(line, postgres != NULL);
    if (postgres)
        PQregisterEventProc(postgres, note_event, "watchdog", line);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&watchdog->mutex);
    if (line->socket >= 0)
        close(line->socket);
    line->socket = postgres ? fcntl(PQsocket(postgres), F_DUPFD_CLOEXEC, 0) : -1;
}

void watchdog_set_in_use(Watchdog *watchdog, int number, bool in_use) {
    set_in_use(&watchdog->lines[number], in_use);
}
