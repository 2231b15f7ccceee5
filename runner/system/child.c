#include "runner/system/child.h"

#include "core/run/secrets.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_CHILDREN = 256, CHANNEL_DESCRIPTOR = 3 };

/* The warden is a process that outlives the runner by a moment. It hears of each group that starts
 * (its id) and ends (the id negated), and kills the rest once the runner's end closes. The kernel's
 * parent-death signal alone would miss grandchildren, such as a build's compilers. */
static int warden = -1;
static pid_t warded; /* a forked runner needs a warden of its own */

static G_NORETURN void run_warden(int socket) {
    setsid();
    prctl(PR_SET_NAME, "tiperf-warden");
    dup2(socket, STDIN_FILENO);
    closefrom(STDOUT_FILENO);
    pid_t groups[MAX_CHILDREN] = {0};
    pid_t news;
    while (TEMP_FAILURE_RETRY(read(STDIN_FILENO, &news, sizeof news)) == sizeof news) {
        int slot = 0;
        while (slot < MAX_CHILDREN - 1 && groups[slot] != (news > 0 ? 0 : -news))
            slot++;
        groups[slot] = MAX(news, 0);
    }
    for (int slot = 0; slot < MAX_CHILDREN; slot++)
        if (groups[slot])
            kill(-groups[slot], SIGKILL);
    _exit(0);
}

static bool start_warden(GError **error) {
    int ends[2];
    pid_t started = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0 ? fork() : -1;
    if (started < 0)
        return error_set(error, ERROR_FAILED, "cannot start a process: %s", g_strerror(errno));
    if (started == 0)
        run_warden(ends[1]);
    close(ends[1]);
    if (warden >= 0)
        close(warden);
    warden = ends[0];
    warded = getpid();
    return true;
}

static void tell_warden(pid_t news) {
    send(warden, &news, sizeof news, MSG_NOSIGNAL);
}

/* Runs between fork and exec. A session of its own also keeps the child off the terminal. */
static void enter_own_group(G_GNUC_UNUSED void *data) {
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

pid_t child_start(const ChildSpec *spec, GError **error) {
    if (warded != getpid() && !start_warden(error))
        return 0;
    const int passed[] = {spec->channel, spec->report};
    const int places[] = {CHANNEL_DESCRIPTOR, CHILD_REPORT_DESCRIPTOR};
    int first = !spec->channel;
    GPid child = 0;
    g_autoptr(GError) cause = NULL;
    if (!g_spawn_async_with_pipes_and_fds(
            spec->directory, spec->argv, spec->environment,
            G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH, enter_own_group, NULL, -1,
            spec->output, spec->output, passed + first, places + first,
            !!spec->channel + !!spec->report, &child, NULL, NULL, NULL, &cause)) {
        error_set(error, ERROR_FAILED, "%s", cause->message);
        return 0;
    }
    tell_warden(child);
    return child;
}

static bool has_exited(pid_t child, int options) {
    siginfo_t exited = {0};
    TEMP_FAILURE_RETRY(waitid(P_PID, (id_t)child, &exited, WEXITED | WNOWAIT | options));
    return exited.si_pid != 0;
}

int child_finish(pid_t child, double seconds) {
    double deadline = (double)g_get_monotonic_time() + seconds * G_USEC_PER_SEC;
    while (!has_exited(child, isinf(seconds) ? 0 : WNOHANG) &&
           (double)g_get_monotonic_time() < deadline)
        g_usleep(G_USEC_PER_SEC / 500);
    /* The child is not reaped yet, so its id cannot have gone to a stranger's group. */
    kill(-child, SIGKILL);
    tell_warden(-child);
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    return status;
}

char *child_describe_status(int wait_status) {
    if (WIFSIGNALED(wait_status))
        return g_strdup_printf("signal %d (%s)", WTERMSIG(wait_status),
                               g_strsignal(WTERMSIG(wait_status)));
    return g_strdup_printf("exit status %d", WEXITSTATUS(wait_status));
}

GStrv child_clean_environment(void) {
    GStrv environment = g_environ_setenv(NULL, "PATH", "/usr/bin:/bin", true);
    return g_environ_setenv(environment, "LC_ALL", "C.UTF-8", true);
}

static bool is_withheld(const char *name) {
    static const char *const withheld[] = {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS",
                                           NULL};
    g_autofree char *assignment = g_strconcat(name, "=value", NULL);
    g_autofree char *cleaned = secrets_remove(assignment);
    return g_str_has_prefix(name, "TIPERF_") || g_strv_contains(withheld, name) ||
           strcmp(cleaned, assignment) != 0;
}

GStrv child_build_environment(void) {
    GStrv environment = g_get_environ();
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++)
        if (is_withheld(*name))
            environment = g_environ_unsetenv(environment, *name);
    return environment;
}
