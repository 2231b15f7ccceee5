#include "runner/workloads/compile.h"

#include "runner/jdk/cache.h"
#include "runner/jdk/files.h"
#include "runner/jdk/tool.h"
#include "runner/system/folders.h"
#include "runner/system/lock.h"

/* The oldest release that every javac from 9 on can target. */
#define RELEASE "8"

/* Runs `command` on the sources that end in `suffix`, followed by `last`, if there are any. */
static bool compile(const char *const *command, const GPtrArray *sources, const char *suffix,
                    const char *last, GError **error) {
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    for (const char *const *word = command; *word; word++)
        g_ptr_array_add(argv, (char *)*word);
    guint fixed = argv->len;
    for (guint i = 0; i < sources->len; i++)
        if (g_str_has_suffix(sources->pdata[i], suffix))
            g_ptr_array_add(argv, sources->pdata[i]);
    if (argv->len == fixed)
        return true;
    g_ptr_array_add(argv, (char *)last);
    g_ptr_array_add(argv, NULL);
    g_auto(GStrv) environment = child_build_environment();
    g_autoptr(ToolResult) result = tool_run(&(Tool){.argv = (const char *const *)argv->pdata,
                                                    .environment = (const char *const *)environment,
                                                    .seconds = INFINITY},
                                            error);
    return result && (!result->failure || error_set(error, ERROR_INPUT, "%s failed with %s",
                                                    command[0], result->failure));
}

static bool compile_all(const GPtrArray *sources, const char *target, GError **error) {
    g_autofree char *on_path = g_find_program_in_path("javac");
    if (!on_path)
        return error_set(error, ERROR_INPUT,
                         "there is no javac on PATH; install a JDK, 9 or later");
    g_autofree char *javac = files_resolve(on_path);
    g_autofree char *jni = g_canonicalize_filename("../../include", javac);
    g_autofree char *jni_linux = g_build_filename(jni, "linux", NULL);
    g_autofree char *header = folders_installed("include");
    g_autofree char *harness = folders_installed("classes");
    g_autofree char *agent = folders_installed(FOLDERS_AGENT);
    g_autofree char *library = g_build_filename(target, COMPILE_LIBRARY, NULL);
    const char *java[] = {"javac",   "--release", RELEASE, "-encoding", "UTF-8", "-g",
                          "-nowarn", "-cp",       harness, "-d",        target,  NULL};
    const char *c[] = {"cc", "-O2",     "-g", "-shared", "-fPIC", "-I",    jni,
                       "-I", jni_linux, "-I", header,    "-o",    library, NULL};
    return (g_mkdir_with_parents(target, 0700) == 0 || files_fail("create", target, error)) &&
           compile(java, sources, ".java", NULL, error) && compile(c, sources, ".c", agent, error);
}

char *compile_workloads(const char *folder, const GPtrArray *sources, const char *hash,
                        GError **error) {
    /* The library names the timing agent by its path. */
    g_autofree char *agent = folders_installed(FOLDERS_AGENT);
    g_autofree char *key = g_strjoin("\n", "workloads", hash, agent, NULL);
    g_autoptr(CacheEntry) entry = cache_open(key, folder, error);
    if (entry && !entry->facts) {
        g_autoptr(MachineLock) lock = machine_lock_take("compiling workloads", error);
        if (!lock || !compile_all(sources, entry->tree, error) ||
            !cache_complete(entry, json_object(), error)) {
            g_prefix_error(error, "cannot compile the workloads in %s: ", folder);
            return NULL;
        }
    }
    return entry ? g_strdup(entry->tree) : NULL;
}
