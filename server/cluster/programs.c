#include "server/cluster/programs.h"

#include <grp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Debian keeps each major version here, and none on PATH. */
#define VERSIONS "/usr/lib/postgresql"

static char *find_packaged(const char *major) {
    g_autoptr(GDir) versions = g_dir_open(VERSIONS, 0, NULL);
    char *best = NULL;
    double newest = 0;
    for (const char *name; versions && (name = g_dir_read_name(versions));) {
        g_autofree char *initdb = g_build_filename(VERSIONS, name, "bin", "initdb", NULL);
        double version = g_ascii_strtod(name, NULL);
        if ((major ? g_str_equal(name, major) : version > newest) && access(initdb, X_OK) == 0) {
            g_free(best);
            best = g_steal_pointer(&initdb);
            newest = version;
        }
    }
    return best;
}

char *programs_find(const char *major, GError **error) {
    g_autofree char *initdb = find_packaged(major);
    if (!initdb)
        initdb = g_find_program_in_path("initdb");
    if (initdb)
        return g_path_get_dirname(initdb);
    if (major)
        error_set(error, ERROR_INPUT,
                  "the data belongs to PostgreSQL %s, which is not installed; "
                  "install postgresql-%s, or move the data to another version with pg_upgrade",
                  major, major);
    else
        error_set(error, ERROR_INPUT,
                  "PostgreSQL's initdb is neither under " VERSIONS " nor on PATH; "
                  "install the package postgresql, or give --database URL");
    return NULL;
}

typedef struct {
    struct stat folder;
    pid_t parent;
} Launch;

static void prepare_child(void *data) {
    const Launch *launch = data;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    /* A shell starts a background command with SIGINT ignored. */
    signal(SIGINT, SIG_DFL);
    /* Ctrl-C must reach the server alone, which finishes its requests first. */
    setsid();
    if (geteuid() == 0 && (setgroups(0, NULL) != 0 || setgid(launch->folder.st_gid) != 0 ||
                           setuid(launch->folder.st_uid) != 0))
        _exit(EXIT_FAILURE);
    /* After setuid, which would clear it. */
    if (prctl(PR_SET_PDEATHSIG, SIGINT) != 0 || getppid() != launch->parent)
        _exit(EXIT_FAILURE);
}

GPid programs_start(const char *const *arguments, int folder, int log, GError **error) {
    const char *environment[] = {"PATH=/usr/bin:/bin", NULL};
    Launch launch = {.parent = getpid()};
    fstat(folder, &launch.folder);
    GPid pid = 0;
    g_spawn_async_with_pipes_and_fds("/", arguments, environment, G_SPAWN_DO_NOT_REAP_CHILD,
                                     prepare_child, &launch, -1, log, log, &folder, (int[]){3}, 1,
                                     &pid, NULL, NULL, NULL, error);
    return pid;
}
