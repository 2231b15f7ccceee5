#include "server/http/crowd.h"

#include <glib.h>
#include <sys/socket.h>

enum {
    HELD_BYTES = 32 << 20,
    /* Holding bytes for less than this is not being slow. */
    GRACE_MICROSECONDS = 2 * G_USEC_PER_SEC,
    DRAIN_MICROSECONDS = 10000,
};

typedef struct {
    GList link; /* in `guests` until it is cut off */
    int socket;
    Stage stage;
    size_t bytes;
    gint64 since;
} Guest;

static GMutex mutex;
static GQueue guests = G_QUEUE_INIT;
static size_t held;

static void forget(Guest *guest) {
    if (!guest->link.data)
        return;
    g_queue_unlink(&guests, &guest->link);
    guest->link.data = NULL;
    held -= guest->bytes;
}

static Guest *find_slowest(bool holding, gint64 before) {
    Guest *slowest = NULL;
    for (GList *link = guests.head; link; link = link->next) {
        Guest *guest = link->data;
        if (guest->stage == STAGE_SERVED || guest->since >= before || (holding && !guest->bytes))
            continue;
        int lead =
            slowest ? (slowest->stage == STAGE_TRUSTED) - (guest->stage == STAGE_TRUSTED) : 1;
        if (lead > 0 || (lead == 0 && guest->since < slowest->since))
            slowest = guest;
    }
    return slowest;
}

/* The socket is still open, since libmicrohttpd closes it only after crowd_notice has been told. */
static void make_room(gint64 now) {
    while (guests.length > CROWD_CONNECTIONS || held > HELD_BYTES) {
        Guest *slowest = guests.length > CROWD_CONNECTIONS
                             ? find_slowest(false, now)
                             : find_slowest(true, now - GRACE_MICROSECONDS);
        if (!slowest)
            return;
        shutdown(slowest->socket, SHUT_RDWR);
        forget(slowest);
    }
}

void crowd_notice(void *unused G_GNUC_UNUSED, struct MHD_Connection *http, void **guest,
                  enum MHD_ConnectionNotificationCode code) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    if (code == MHD_CONNECTION_NOTIFY_CLOSED) {
        forget(*guest);
        g_free(*guest);
        return;
    }
    Guest *newcomer = *guest = g_new(Guest, 1);
    *newcomer =
        (Guest){{newcomer},
                MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
                .since = g_get_monotonic_time()};
    g_queue_push_tail_link(&guests, &newcomer->link);
    make_room(newcomer->since);
}

void crowd_update(struct MHD_Connection *http, Stage stage, size_t bytes) {
    Guest *guest =
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    gint64 now = g_get_monotonic_time();
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    if (!guest->link.data)
        return;
    held += bytes - guest->bytes;
    guest->bytes = bytes;
    guest->since = stage == guest->stage ? guest->since : now;
    guest->stage = stage;
    make_room(now);
}

static bool is_quiet(void) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    for (const GList *link = guests.head; link; link = link->next)
        if (((const Guest *)link->data)->stage != STAGE_IDLE)
            return false;
    return true;
}

void crowd_drain(int seconds) {
    gint64 end = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
    while (!is_quiet() && g_get_monotonic_time() < end)
        g_usleep(DRAIN_MICROSECONDS);
}
