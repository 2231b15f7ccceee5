#include "server/chores/chores.h"

#include "server/alerts/alert.h"
#include "server/bot/bot.h"
#include "server/chores/thin.h"
#include "server/jobs/queue.h"
#include "server/log/log.h"
#include "server/notify/webhook.h"
#include "server/scan/scan.h"

#include <malloc.h>

/* A chore waits for the database this many times as long as a request does. */
enum { PATIENCE = 10 };

enum { USUAL_HEAP_BYTES = 32 << 20 };

static bool watch_chore(const Chores *chores, GError **error) {
    g_autoptr(Connection) connection = pool_take(chores->pool, error);
    return connection && queue_give_up(connection, error) &&
           alert_review_troubles(connection, error);
}

static Pool *requests;

/* libpq's buffers never shrink, and malloc keeps what a large request has used. */
static bool memory_chore(const Chores *chores, GError **error G_GNUC_UNUSED) {
    static gint64 due;
    if (g_get_monotonic_time() < due)
        return true;
    due = g_get_monotonic_time() + G_TIME_SPAN_SECOND;
    struct mallinfo2 heap = mallinfo2();
    if (heap.uordblks + heap.hblkhd > USUAL_HEAP_BYTES) {
        pool_close_idle(requests);
        pool_close_idle(chores->pool);
    }
    malloc_trim(0);
    return true;
}

typedef struct {
    const char *name;
    Chore run;
    GThread *thread;
} Worker;

static Worker workers[] = {
    {"scan", scan_chore}, {"watch", watch_chore}, {"webhook", webhook_chore},
    {"bot", bot_chore},   {"thin", thin_chore},   {"memory", memory_chore},
};

static Chores shared;
static GMutex mutex;
static GCond woken;
static guint64 wakes;
static bool stopping;

/* Returns false once it is time to stop. */
static bool rest(guint64 *wakes_seen) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    gint64 end = g_get_monotonic_time() + G_TIME_SPAN_SECOND;
    while (!stopping && wakes == *wakes_seen && g_cond_wait_until(&woken, &mutex, end))
        ;
    *wakes_seen = wakes;
    return !stopping;
}

/* Trouble that lasts is logged once. */
static void *work(void *data) {
    const Worker *worker = data;
    g_autofree char *last_trouble = NULL;
    guint64 wakes_seen = 0;
    do {
        g_autoptr(GError) error = NULL;
        worker->run(&shared, &error);
        if (error && g_strcmp0(error->message, last_trouble) != 0 && !chores_are_stopping())
            log_error("chore", error, json_pack("{ss}", "chore", worker->name));
        g_free(last_trouble);
        last_trouble = error ? g_strdup(error->message) : NULL;
    } while (rest(&wakes_seen));
    return NULL;
}

void chores_start(const Chores *chores) {
    shared = *chores;
    requests = chores->pool;
    /* With connections of their own, chores and requests never wait for each other's. */
    shared.pool = pool_new_like(chores->pool, PATIENCE);
    for (size_t i = 0; i < G_N_ELEMENTS(workers); i++)
        workers[i].thread = g_thread_new(workers[i].name, work, &workers[i]);
}

static void signal_workers(bool stop) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    wakes++;
    stopping |= stop;
    g_cond_broadcast(&woken);
}

void chores_wake(void) {
    signal_workers(false);
}

bool chores_are_stopping(void) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    return stopping;
}

void chores_stop(void) {
    signal_workers(true);
    for (size_t i = 0; i < G_N_ELEMENTS(workers); i++)
        g_clear_pointer(&workers[i].thread, g_thread_join);
    g_clear_pointer(&shared.pool, pool_free);
}
