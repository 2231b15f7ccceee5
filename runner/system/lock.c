#include "runner/system/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define LOCK_PATH "/run/lock/tiperf.lock"

struct MachineLock {
    int descriptor;
    int depth;
};

static MachineLock held;

static int open_shared(const char *path) {
    /* O_CREAT on another user's file in a sticky folder is refused (fs.protected_regular). */
    const int flags = O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    int descriptor = open(path, flags | O_CREAT | O_EXCL, 0666);
    if (descriptor >= 0)
        fchmod(descriptor, 0666);
    else if (errno == EEXIST)
        descriptor = open(path, flags);
    /* flock(1) creates the file for its own user to write, and a reader can lock it too. */
    return descriptor < 0 && errno == EACCES ? open(path, flags & ~O_RDWR) : descriptor;
}

static void say_who_holds(int descriptor) {
    char holder[256] = "";
    if (pread(descriptor, holder, sizeof holder - 1, 0) <= 0)
        g_strlcpy(holder, "another process", sizeof holder);
    /* Any user can write this file, so its text may not reach the terminal raw. */
    g_autofree char *printable = g_strescape(holder, "\"");
    g_printerr("Waiting for this machine, which is in use by %s\n", printable);
}

/* Where the file is read-only, a waiter is told less, and no more is lost. */
static void sign(int descriptor, const char *purpose) {
    if (ftruncate(descriptor, 0) == 0 && purpose)
        dprintf(descriptor, "%s (pid %d): %s", g_get_user_name(), getpid(), purpose);
}

static bool acquire(int descriptor) {
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return true;
    say_who_holds(descriptor);
    return TEMP_FAILURE_RETRY(flock(descriptor, LOCK_EX)) == 0;
}

MachineLock *machine_lock_take(const char *purpose, GError **error) {
    if (!held.depth) {
        const char *path = g_getenv("TIPERF_LOCK") ? g_getenv("TIPERF_LOCK") : LOCK_PATH;
        held.descriptor = open_shared(path);
        if (held.descriptor < 0 || !acquire(held.descriptor)) {
            error_set(error, ERROR_FAILED,
                      "cannot lock %s: %s; make it writable for all users, or set TIPERF_LOCK to "
                      "a file that all runners of this machine share",
                      path, g_strerror(errno));
            close(held.descriptor);
            return NULL;
        }
        sign(held.descriptor, purpose);
    }
    held.depth++;
    return &held;
}

void machine_lock_release(MachineLock *lock) {
    if (--lock->depth > 0)
        return;
    /* A script may take the lock next, with flock(1), and leave no name of its own. */
    sign(lock->descriptor, NULL);
    close(lock->descriptor);
}
