#include "runner/jdk/build.h"

#include "runner/git/checkout.h"
#include "runner/jdk/agent.h"
#include "runner/jdk/confined.h"
#include "runner/jdk/copy.h"
#include "runner/jdk/failure.h"
#include "runner/jdk/files.h"
#include "runner/jdk/home.h"
#include "runner/jdk/tool.h"
#include "runner/sandbox/yard.h"
#include "runner/system/lock.h"

#include <unistd.h>

static bool run_command(Checkout *checkout, const char *command, const char *what, const char *log,
                        GError **error) {
    g_printerr("Building %s (log: %s)\n", what, log);
    g_auto(GStrv) inherited = child_build_environment();
    /* An inherited PWD would name another folder. */
    g_auto(GStrv) environment =
        g_environ_setenv(g_steal_pointer(&inherited), "PWD", checkout->folder, true);
    Tool tool = {.environment = (const char *const *)environment,
                 .directory = checkout->folder,
                 .log = log,
                 .seconds = INFINITY,
                 .shows_progress = true};
    g_autoptr(ToolResult) result = tool_run_shell(tool, command, error);
    return result && (!result->failure ||
                      failure_set(error, result->output,
                                  "the build of %s failed with %s; correct the commit or how it is "
                                  "built; the whole log is %s",
                                  what, result->failure, log));
}

static char *find_home(const char *checkout, const Recipe *recipe, const char *what,
                       GError **error) {
    g_autofree char *folder = g_build_filename(checkout, recipe->home, NULL);
    g_autofree char *found = home_find(folder);
    char *home = found ? files_resolve(found) : NULL;
    if (!home && recipe->command)
        error_set(error, ERROR_INPUT,
                  "the build of %s left no JDK: there is no bin/java in %s; say with --home where "
                  "in the checkout --build puts it",
                  what, folder);
    else if (!home)
        error_set(error, ERROR_INPUT,
                  "%s holds no JDK: there is no %s/bin/java; say how to build one with --build "
                  "COMMAND, and where it then lies with --home PATH",
                  what, recipe->home ? recipe->home : ".");
    return home;
}

static char *copy_out(const char *checkout, const Recipe *recipe, const char *what,
                      CopyTarget target, GError **error) {
    if (recipe->agent)
        return agent_is_in(checkout, recipe, what, error) ? copy_checkout(checkout, target, error)
                                                          : NULL;
    g_autofree char *home = find_home(checkout, recipe, what, error);
    return home ? copy_jdk(checkout, home, target, error) : NULL;
}

static char *keep(const Checkout *checkout, const Recipe *recipe, const char *what,
                  const char *tree, GError **error) {
    g_autofree char *link = g_strconcat(checkout->folder, ".last-copy", NULL);
    g_autofree char *earlier = files_resolve(link);
    char *kept = copy_out(checkout->folder, recipe, what, (CopyTarget){tree, earlier}, error);
    /* A tree that is a link leads to files that are not the cache's, and may change. */
    if (kept && !g_file_test(tree, G_FILE_TEST_IS_SYMLINK)) {
        unlink(link);
        g_warn_if_fail(symlink(tree, link) == 0);
    }
    return kept;
}

static char *build_confined(Jdk *jdk, const Recipe *recipe, const Checkout *checkout,
                            const char *what, const char *tree, GError **error) {
    g_printerr("Building %s in the sandbox\n", what);
    g_autofree char *copy = sandbox_path(recipe->sandbox, "checkout");
    g_autoptr(GTimer) clock = g_timer_new();
    bool built = confined_build(jdk, recipe, checkout, copy, error);
    jdk->build_seconds = g_timer_elapsed(clock, NULL);
    CopyTarget target = {tree, .built_at = checkout->folder, .limited = true};
    char *kept = built ? copy_out(copy, recipe, what, target, error) : NULL;
    yard_remove(copy);
    return kept;
}

char *build_commit(Jdk *jdk, const Recipe *recipe, const char *tree, GError **error) {
    const char *commit = jdk->revision->commit;
    g_autofree char *what = g_strdup_printf("%.12s of %s", commit, jdk->mirror->address->shown);
    g_autofree char *purpose = g_strconcat("building ", what, NULL);
    g_autofree char *log = cache_path("logs", tree, error);
    /* A commit that is not built must not pick up what a build of another commit left. */
    g_autoptr(Checkout) checkout =
        log ? checkout_open(jdk->mirror, recipe->command ? "checkout" : "unbuilt", error) : NULL;
    g_autoptr(MachineLock) machine = checkout ? machine_lock_take(purpose, error) : NULL;
    if (machine && recipe->sandbox)
        return build_confined(jdk, recipe, checkout, what, tree, error);
    if (!machine || !checkout_switch(checkout, commit, error))
        return NULL;
    g_autoptr(GTimer) clock = g_timer_new();
    if (recipe->command && !run_command(checkout, recipe->command, what, log, error))
        return NULL;
    jdk->build_seconds = g_timer_elapsed(clock, NULL);
    return keep(checkout, recipe, what, tree, error);
}
