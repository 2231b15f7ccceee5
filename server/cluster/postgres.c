#include "server/cluster/postgres.h"

#include "server/cluster/programs.h"

#include <errno.h>
#include <fcntl.h>
#include <libpq-fe.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#define PORT "5432" /* only a part of the socket's name */
#define SOCKET_LOCK ".s.PGSQL." PORT ".lock"
#define VERSION_FILE "data/PG_VERSION"
#define PID_FILE "data/postmaster.pid"

static bool fail_on(const char *path, GError **error) {
    if (errno == ENOSPC || errno == EDQUOT)
        return error_set(error, ERROR_FAILED, "cannot write %s: %s", path, g_strerror(errno));
    return error_set(error, ERROR_INPUT,
                     "cannot use %s: %s; run as its owner, or give another --data", path,
                     g_strerror(errno));
}

/* PostgreSQL refuses to run as root, so root hands the folder to the postgres user. */
static bool hand_over(const Postgres *postgres, GError **error) {
    struct stat folder;
    if (fstat(postgres->descriptor, &folder) != 0 || folder.st_uid != 0)
        return true;
    const struct passwd *user = getpwnam("postgres");
    if (!user)
        return error_set(error, ERROR_INPUT,
                         "PostgreSQL does not run as root, and there is no user postgres; "
                         "install the package postgresql, or run as another user");
    return fchown(postgres->descriptor, user->pw_uid, user->pw_gid) == 0 ||
           fail_on(postgres->folder, error);
}

Postgres *postgres_new(const char *data, GError **error) {
    Postgres *postgres = g_new0(Postgres, 1);
    postgres->folder = g_build_filename(data, "postgres", NULL);
    postgres->log = g_build_filename(data, "postgres.log", NULL);
    mkdir(postgres->folder, 0700);
    postgres->descriptor = open(postgres->folder, O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (postgres->descriptor < 0 ? fail_on(postgres->folder, error) : hand_over(postgres, error))
        return postgres;
    postgres_free(postgres);
    return NULL;
}

void postgres_free(Postgres *postgres) {
    if (postgres->pid) {
        kill(postgres->pid, SIGINT);
        waitpid(postgres->pid, NULL, 0);
    }
    if (postgres->descriptor >= 0)
        close(postgres->descriptor);
    g_free(postgres->folder);
    g_free(postgres->log);
    g_free(postgres);
}

char *postgres_address(const Postgres *postgres) {
    /* The empty values keep the user's PG* variables from redirecting the connection. */
    return g_strdup_printf("host=/proc/self/fd/%d port=" PORT " user=tiperf dbname=postgres "
                           "hostaddr='' options='' sslmode=disable gssencmode=disable",
                           postgres->descriptor);
}

static char *first_line(const Postgres *postgres, const char *name) {
    g_autofree char *path = g_build_filename(postgres->folder, name, NULL);
    char *text = NULL;
    if (g_file_get_contents(path, &text, NULL, NULL))
        text[strcspn(text, "\n")] = '\0';
    return text;
}

static bool fail_with_log(const Postgres *postgres, const char *program, GError **error) {
    char tail[4096] = "";
    int log = open(postgres->log, O_RDONLY | O_CLOEXEC);
    off_t size = sizeof tail - 1, start = MAX(lseek(log, 0, SEEK_END), size) - size;
    const char *cause = pread(log, tail, size, start) > 0 ? g_strrstr(tail, "FATAL:") : NULL;
    close(log);
    struct statvfs disk;
    /* Then the log cannot say it. */
    if (fstatvfs(postgres->descriptor, &disk) == 0 && !disk.f_bavail)
        return error_set(error, ERROR_FAILED, "%s failed, and the disk of %s is full; make room",
                         program, postgres->folder);
    return error_set(error, ERROR_FAILED, "%s failed; see %s%s%.*s", program, postgres->log,
                     cause ? ", which says " : "", cause ? (int)strcspn(cause, "\n") : 0,
                     cause ? cause : "");
}

/* The cluster gets its name only when it is whole. */
static bool create(const Postgres *postgres, const char *programs, int folder, int log,
                   GError **error) {
    g_autofree char *initdb = g_build_filename(programs, "initdb", NULL);
    g_autofree char *draft = g_strdup_printf("draft-%08x", g_random_int());
    g_autofree char *target = g_strconcat("--pgdata=" PROGRAMS_FOLDER "/", draft, NULL);
    const char *arguments[] = {initdb,        target,         "--username=tiperf",
                               "--no-locale", "--auth=trust", "--encoding=UTF8",
                               NULL};
    GPid pid = programs_start(arguments, folder, log, error);
    if (!pid)
        return false;
    int status = 0;
    waitpid(pid, &status, 0);
    if (status != 0)
        return fail_with_log(postgres, "initdb", error);
    return (renameat(folder, draft, folder, "data") == 0 && fsync(folder) == 0) ||
           fail_on(postgres->folder, error);
}

/* PostgreSQL trusts its lock files while any process has the id in them, even a zombie or a
 * stranger. A cluster that was started by hand has its socket elsewhere, and keeps its lock.
 * An empty file is left by a kill or a full disk, and PostgreSQL would refuse it for ever. */
static void remove_stale_locks(const Postgres *postgres) {
    g_autofree char *socket_owner = first_line(postgres, SOCKET_LOCK);
    g_autofree char *data_owner = first_line(postgres, PID_FILE);
    if (g_strcmp0(socket_owner, data_owner) == 0 || g_strcmp0(data_owner, "") == 0)
        unlinkat(postgres->descriptor, PID_FILE, 0);
    unlinkat(postgres->descriptor, SOCKET_LOCK, 0);
}

static bool is_running(Postgres *postgres) {
    if (postgres->pid && waitpid(postgres->pid, NULL, WNOHANG) != 0)
        postgres->pid = 0;
    return postgres->pid != 0;
}

static bool launch(Postgres *postgres, int folder, int log, GError **error) {
    g_autofree char *major = first_line(postgres, VERSION_FILE);
    g_autofree char *programs = programs_find(major, error);
    if (!programs || (!major && !create(postgres, programs, folder, log, error)))
        return false;
    remove_stale_locks(postgres);
    g_autofree char *program = g_build_filename(programs, "postgres", NULL);
    const char *data = PROGRAMS_FOLDER "/data";
    const char *arguments[] = {program,
                               "-D",
                               data,
                               "-k",
                               PROGRAMS_FOLDER,
                               "-p",
                               PORT,
                               "--listen_addresses=",
                               "--log_checkpoints=off",
                               NULL};
    postgres->pid = programs_start(arguments, folder, log, error);
    if (!postgres->pid)
        return false;
    g_autofree char *address = postgres_address(postgres);
    while (PQping(address) != PQPING_OK && !postgres_stop_is_asked()) {
        if (!is_running(postgres))
            return fail_with_log(postgres, "PostgreSQL", error);
        g_usleep(G_USEC_PER_SEC / 50);
    }
    return true;
}

bool postgres_start(Postgres *postgres, GError **error) {
    if (is_running(postgres))
        return true;
    int log = open(postgres->log, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (log < 0)
        return fail_on(postgres->log, error);
    /* Every PostgreSQL process inherits this descriptor and with it the lock, so taking the lock
     * waits for the last process of a cluster that was killed or is still stopping. */
    int folder = openat(postgres->descriptor, ".", O_DIRECTORY | O_CLOEXEC);
    bool started = folder >= 0 && flock(folder, LOCK_EX) == 0 ? launch(postgres, folder, log, error)
                                                              : fail_on(postgres->folder, error);
    close(folder);
    close(log);
    return started;
}

bool postgres_exists(const char *data) {
    g_autofree char *path = g_build_filename(data, "postgres", VERSION_FILE, NULL);
    return access(path, R_OK) == 0;
}

bool postgres_stop_is_asked(void) {
    sigset_t pending;
    sigpending(&pending);
    return sigismember(&pending, SIGTERM) || sigismember(&pending, SIGINT);
}
