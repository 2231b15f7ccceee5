#include "runner/jdk/confined.h"

#include "runner/jdk/failure.h"
#include "runner/jdk/tool.h"
#include "runner/jdk/toolchain.h"
#include "runner/sandbox/seal.h"

bool confined_check_toolchain(Sandbox *sandbox, const char *recipe, GError **error) {
    g_autofree char *inside = toolchain_ask(sandbox, recipe);
    return g_str_equal(inside, toolchain_describe(recipe)) ||
           error_set(error, ERROR_INPUT,
                     "the sandbox finds other compilers than the runner does; add the folders of "
                     "the runner's compilers to sandbox-read");
}

/* Takes `ended`, which is NULL if the step could not be started. */
static bool check(ToolResult *ended, const char *step, const Jdk *jdk, GError **error) {
    g_autoptr(ToolResult) result = ended;
    return result &&
           (!result->failure || failure_set(error, result->output, "the %s of %.12s failed with %s",
                                            step, jdk->revision->commit, result->failure));
}

bool confined_build(const Jdk *jdk, const Recipe *recipe, const Checkout *checkout,
                    const char *copy, GError **error) {
    g_autofree char *objects = g_build_filename(jdk->mirror->folder, "mirror", "objects", NULL);
    g_autofree char *log = sandbox_path(recipe->sandbox, "build.log");
    g_auto(GStrv) environment = sandbox_build_environment();
    sandbox_show(recipe->sandbox, objects);
    const char *cp[] = {"cp", "--archive", "--reflink=auto", checkout->folder, copy, NULL};
    Tool copier = {cp, (const char *const *)environment, .seconds = INFINITY};
    if (!check(tool_run(&copier, error), "copy", jdk, error))
        return false;
    /* Even the files are written inside, since a crafted tree can mislead a checkout. The copies
     * have new inodes, and git would write them all again if it minded those. */
    const char *git[] = {"git",
                         "-c",
                         "core.checkStat=minimal",
                         "-c",
                         "core.trustctime=false",
                         "checkout",
                         "--quiet",
                         "--force",
                         "--detach",
                         jdk->revision->commit,
                         NULL};
    Tool tool = {git,
                 (const char *const *)environment,
                 checkout->folder,
                 log,
                 recipe->seconds,
                 .sandbox = recipe->sandbox,
                 .writable = copy};
    return check(tool_run(&tool, error), "checkout", jdk, error) &&
           (!recipe->command ||
            check(tool_run_shell(tool, recipe->command, error), "build", jdk, error)) &&
           seal_tree(recipe->sandbox, copy, checkout->folder, error);
}
