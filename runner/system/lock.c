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
    if (descriptor < 0)
        return errno == EEXIST ? open(path, flags) : -1;
    fchmod(descriptor, 0666);
    return descriptor;
}

static void say_who_holds(int descriptor) {
    char holder[256] = "";
    if (pread(descriptor, holder, sizeof holder - 1, 0) <= 0)
        g_strlcpy(holder, "another process", sizeof holder);
    /* Any user can write this file, so its text may not reach the terminal raw. */
    g_autofree char *printable = g_strescape(holder, "\"");
    g_printerr("Waiting for this machine, which is in use by %s\n", printable);
}

static bool sign(int descriptor, const char *purpose) {
    return ftruncate(descriptor, 0) == 0 &&
           dprintf(descriptor, "%s (pid %d): %s", g_get_user_name(), getpid(), purpose) > 0;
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
        if (held.descriptor < 0 || !acquire(held.descriptor) || !sign(held.descriptor, purpose)) {
            error_set(error, ERROR_FAILED,
                      "cannot lock %s: %s; make it writable for all users, or set TIPERF_LOCK to "
                      "a file that all runners of this machine share",
                      path, g_strerror(errno));
            close(held.descriptor);
            return NULL;
        }
    }
    held.depth++;
    return &held;
}

void machine_lock_release(MachineLock *lock) {
    if (--lock->depth > 0)
        return;
    /* A script may take the lock next, with flock(1), and leave no name of its own. */
    g_warn_if_fail(ftruncate(lock->descriptor, 0) == 0);
    close(lock->descriptor);
}
