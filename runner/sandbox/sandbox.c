#include "runner/sandbox/sandbox.h"

#include "core/json.h"
#include "runner/jdk/files.h"
#include "runner/jdk/tool.h"
#include "runner/sandbox/view.h"
#include "runner/sandbox/yard.h"

#include <fcntl.h>
#include <linux/keyctl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TRIAL_SECONDS = 30, SIGNAL_STATUS = 128 };

struct Sandbox {
    View *view;
    Yard *yard;
    GHashTable *inits; /* for each running bwrap, the process whose end is its namespace's */
};

static bool show_all(Sandbox *sandbox, const char *const *paths, GError **error) {
    for (; paths && *paths; paths++) {
        sandbox_show(sandbox, *paths);
        if (!sandbox_shows(sandbox, *paths))
            return error_set(error, ERROR_INPUT,
                             "sandbox-read = %s does not exist, or is a folder that the sandbox "
                             "never shows whole; name the folders that the build needs",
                             *paths);
    }
    return true;
}

static bool try_out(Sandbox *sandbox, GError **error) {
    g_auto(GStrv) environment = child_clean_environment();
    g_autoptr(GError) cause = NULL;
    g_autoptr(ToolResult) result =
        tool_run(&(Tool){(const char *[]){"true", NULL}, (const char *const *)environment,
                         .seconds = TRIAL_SECONDS, .sandbox = sandbox},
                 &cause);
    return (result && !result->failure) ||
           error_set(error, ERROR_INPUT,
                     "this runner has no working sandbox, so it runs no pull request (%s); install "
                     "bubblewrap 0.8 or later, and let the runner's user create user namespaces",
                     result ? result->failure : cause->message);
}

Sandbox *sandbox_new(const char *const *readable, const char *const *secret, GError **error) {
    Yard *yard = yard_new(error);
    if (!yard)
        return NULL;
    g_autoptr(Sandbox) sandbox = g_new(Sandbox, 1);
    *sandbox = (Sandbox){view_new(), yard, g_hash_table_new(NULL, NULL)};
    for (; secret && *secret; secret++)
        view_hide(sandbox->view, *secret);
    /* No namespace keeps a process from the keys of the session that it inherits. */
    syscall(SYS_keyctl, KEYCTL_JOIN_SESSION_KEYRING, NULL);
    /* bwrap exits before its namespace is empty, and sandbox_finish must wait for that. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    return show_all(sandbox, readable, error) && try_out(sandbox, error) ? g_steal_pointer(&sandbox)
                                                                         : NULL;
}

void sandbox_free(Sandbox *sandbox) {
    view_free(sandbox->view);
    yard_free(sandbox->yard);
    g_hash_table_unref(sandbox->inits);
    g_free(sandbox);
}

void sandbox_show(Sandbox *sandbox, const char *path) {
    view_show(sandbox->view, path);
}

void sandbox_show_jdk(Sandbox *sandbox, const char *home) {
    g_autofree char *prefix = g_canonicalize_filename("../..", home);
    g_autofree char *records = g_build_filename(prefix, "conda-meta", NULL);
    bool in_prefix = g_str_has_suffix(home, "/lib/jvm") && g_file_test(records, G_FILE_TEST_IS_DIR);
    sandbox_show(sandbox, in_prefix ? prefix : home);
}

bool sandbox_shows(const Sandbox *sandbox, const char *path) {
    return !sandbox || view_shows(sandbox->view, path);
}

char *sandbox_path(const Sandbox *sandbox, const char *name) {
    return g_build_filename(sandbox->yard->folder, name, NULL);
}

GStrv sandbox_build_environment(void) {
    GStrv environment = child_build_environment();
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++)
        if (!g_regex_match_simple("^(PATH|HOME|USER|LOGNAME|LANG|LC_\\w+|TZ|JAVA_HOME|CC|CXX|"
                                  "(C|CXX|CPP|LD|MAKE)FLAGS|CPATH|(LD_)?LIBRARY_PATH|"
                                  "PKG_CONFIG_PATH|SOURCE_DATE_EPOCH)\\z",
                                  *name, G_REGEX_RAW, 0))
            environment = g_environ_unsetenv(environment, *name);
    return environment;
}

/* There is no --new-session: the child has one already, and forks are paused as a group. */
static GStrv wrap(const Sandbox *sandbox, const ChildSpec *spec, const char *writable) {
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add_many(command, "bwrap", "--unshare-all", "--unshare-user", "--disable-userns",
                            "--cap-drop", "ALL", "--die-with-parent", "--hostname", "localhost",
                            "--info-fd", G_STRINGIFY(CHILD_REPORT_DESCRIPTOR), NULL);
    view_add_mounts(sandbox->view, command);
    const char *place = spec->directory ? spec->directory : writable;
    if (writable)
        g_strv_builder_add_many(command, "--bind", writable, place, NULL);
    g_strv_builder_add_many(command, "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/",
                            "--chdir", writable ? place : "/tmp", "--", NULL);
    g_strv_builder_addv(command, (const char **)spec->argv);
    return g_strv_builder_end(command);
}

pid_t sandbox_start(Sandbox *sandbox, const ChildSpec *spec, const char *writable, GError **error) {
    if (!sandbox)
        return child_start(spec, error);
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return files_fail("start", "a sandbox", error);
    g_auto(GStrv) command = wrap(sandbox, spec, writable);
    pid_t child = child_start(&(ChildSpec){(const char *const *)command, spec->environment, "/",
                                           spec->output, spec->channel, ends[1]},
                              error);
    close(ends[1]);
    g_autoptr(json_t) report = json_loadfd(ends[0], 0, NULL);
    close(ends[0]);
    pid_t init = (pid_t)json_integer_at(report, "child-pid");
    g_hash_table_insert(sandbox->inits, GINT_TO_POINTER(child), GINT_TO_POINTER(init));
    return child;
}

int sandbox_finish(Sandbox *sandbox, pid_t child, double seconds) {
    int status = child_finish(child, seconds);
    if (!sandbox)
        return status;
    pid_t init = GPOINTER_TO_INT(g_hash_table_lookup(sandbox->inits, GINT_TO_POINTER(child)));
    g_hash_table_remove(sandbox->inits, GINT_TO_POINTER(child));
    if (init > 0 && waitpid(init, NULL, WNOHANG) == 0) {
        kill(init, SIGKILL);
        TEMP_FAILURE_RETRY(waitpid(init, NULL, 0));
    }
    /* bwrap tells of a fatal signal as a shell does. */
    int signal = WIFEXITED(status) ? WEXITSTATUS(status) - SIGNAL_STATUS : 0;
    return signal > 0 && signal < SIGRTMIN ? W_EXITCODE(0, signal) : status;
}
