#include "server/cluster/programs.h"

#include <grp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Debian keeps each major version here, and none on PATH. */
#define VERSIONS "/usr/lib/postgresql"
#define CHOICE "TIPERF_POSTGRES"

static char *find_packaged(const char *name, const char *major) {
    g_autoptr(GDir) versions = g_dir_open(VERSIONS, 0, NULL);
    char *best = NULL;
    double newest = 0;
    for (const char *entry; versions && (entry = g_dir_read_name(versions));) {
        g_autofree char *program = g_build_filename(VERSIONS, entry, "bin", name, NULL);
        double version = g_ascii_strtod(entry, NULL);
        if ((major ? g_str_equal(entry, major) : version > newest) && access(program, X_OK) == 0) {
            g_free(best);
            best = g_steal_pointer(&program);
            newest = version;
        }
    }
    return best;
}

char *programs_locate(const char *name, const char *major) {
    const char *chosen = g_getenv(CHOICE);
    if (chosen && *chosen) {
        g_autofree char *path = g_build_filename(chosen, name, NULL);
        return access(path, X_OK) == 0 ? g_canonicalize_filename(path, NULL) : NULL;
    }
    char *program = find_packaged(name, major);
    return program ? program : g_find_program_in_path(name);
}

/* It prints a line such as "initdb (PostgreSQL) 15.4". */
static bool has_major(char *program, const char *major) {
    g_autofree char *line = NULL;
    g_spawn_sync(NULL, (char *[]){program, "--version", NULL}, NULL, G_SPAWN_STDERR_TO_DEV_NULL,
                 NULL, NULL, &line, NULL, NULL, NULL);
    g_autofree char *wanted = g_strconcat("(PostgreSQL) ", major, NULL);
    const char *found = line ? strstr(line, wanted) : NULL;
    return found && !g_ascii_isdigit(found[strlen(wanted)]);
}

char *programs_find(const char *major, GError **error) {
    g_autofree char *initdb = programs_locate("initdb", major);
    if (initdb && (!major || has_major(initdb, major)))
        return g_path_get_dirname(initdb);
    if (major)
        error_set(
            error, ERROR_INPUT,
            "the data belongs to PostgreSQL %s, and that version is not the one found. To keep "
            "it, install postgresql-%s or set " CHOICE " to its bin folder. To move to "
            "another, run `tiperf-server backup FILE` with version %s, and then "
            "`tiperf-server restore FILE --data NEW_FOLDER` with the other",
            major, major, major);
    else
        error_set(error, ERROR_INPUT,
                  "cannot find PostgreSQL's initdb; install the package postgresql, set " CHOICE
                  " to the folder that holds it, or give --database URL");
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
