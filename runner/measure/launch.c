#include "runner/measure/launch.h"

#include "runner/jdk/home.h"
#include "runner/measure/debugger.h"
#include "runner/system/folders.h"
#include "runner/workloads/compile.h"

#include <string.h>

/* Left to itself, each JDK picks its own collector and heap. -Xbatch compiles in the foreground,
 * so that every fork compiles the same code and no compiler runs beside a slice. */
const char *const launch_fixed_arguments[] = {
    "-Xms512m", "-Xmx512m", "-Xmn16m", "-Xbatch", "-XX:-UsePerfData", "-XX:+TieredCompilation",
    NULL,
};

static void add_taken(GStrvBuilder *command, char *argument) {
    g_strv_builder_add(command, argument);
    g_free(argument);
}

bool launch_picks_collector(const char *argument) {
    return g_regex_match_simple(
        "^-XX:\\+Use(Serial|Parallel|ParallelOld|ParNew|ConcMarkSweep|G1|Z|Shenandoah|Epsilon)GC$",
        argument, G_REGEX_RAW, 0);
}

/* A subject's heap size could contradict any of the fixed ones. */
static bool sizes_heap(GStrv arguments) {
    for (; *arguments; arguments++)
        if (g_regex_match_simple("^(-Xm[sx]|-XX:(Max|Initial)HeapSize=)", *arguments, G_REGEX_RAW,
                                 0))
            return true;
    return false;
}

static char *expand(const char *argument, const char *agent) {
    GString *expanded = g_string_new(argument);
    g_string_replace(expanded, "${agent}", agent, 0);
    if (strstr(argument, "${debugger}"))
        g_string_replace(expanded, "${debugger}", debugger_address(), 0);
    return g_string_free(expanded, false);
}

char *launch_agent_argument(const Workload *workload, const char *agent) {
    g_autofree char *capabilities = g_strjoinv(",", workload->capabilities);
    return g_strconcat("-agentpath:", agent, workload->jvmti ? "=jvmti," : "", capabilities, NULL);
}

static void add_harness(GStrvBuilder *command, const Workload *workload) {
    g_autofree char *classes = folders_installed("classes");
    g_strv_builder_add(command, "-cp");
    add_taken(command, g_strjoin(":", classes, workload->compiled, NULL));
    g_strv_builder_add(command, "tiperf.Harness");
    g_autofree char *library =
        workload->compiled ? g_build_filename(workload->compiled, COMPILE_LIBRARY, NULL) : NULL;
    if (library && g_file_test(library, G_FILE_TEST_EXISTS))
        g_strv_builder_add(command, library);
}

bool launch_needs_debugger(const Workload *workload) {
    for (char **argument = workload->jvm_arguments; *argument; argument++)
        if (strstr(*argument, "${debugger}"))
            return true;
    return false;
}

GStrv launch_environment(const Contender *contender) {
    GStrv environment = hidden_environment(contender->hidden.options);
    const char *libraries = g_getenv("LD_LIBRARY_PATH");
    /* That is where the JVM looks for an agent that is given by name. */
    for (char **argument = contender->arguments; libraries && *argument; argument++)
        if (g_str_has_prefix(*argument, "-agentlib:"))
            return g_environ_setenv(environment, "LD_LIBRARY_PATH", libraries, true);
    return environment;
}

static void add_subject(GStrvBuilder *command, const Contender *contender, bool has_collector) {
    for (char **argument = contender->hidden.shown; *argument; argument++) {
        g_strv_builder_add(command, *argument);
        has_collector |= launch_picks_collector(*argument);
    }
    if (!has_collector)
        g_strv_builder_add(command, LAUNCH_COLLECTOR);
}

GStrv launch_child_command(const Contender *contender) {
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    add_taken(command, home_launcher(contender->jdk->home));
    add_subject(command, contender, false);
    return g_strv_builder_end(command);
}

GStrv launch_command(const Contender *contender, const Workload *workload, const char *scratch) {
    g_autofree char *java = home_launcher(contender->jdk->home);
    g_autofree char *agent = folders_installed(FOLDERS_AGENT);
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add(command, java);
    for (const char *const *argument = launch_fixed_arguments; *argument; argument++)
        if (!g_str_has_prefix(*argument, "-Xm") || !sizes_heap(contender->arguments))
            g_strv_builder_add(command, *argument);
    add_taken(command, g_strconcat("-XX:ErrorFile=", scratch, "/" LAUNCH_CRASH_FILE, NULL));
    add_taken(command, g_strconcat("-Djava.io.tmpdir=", scratch, NULL));
    g_autofree char *command_file = contender->sandbox
                                        ? g_build_filename(scratch, LAUNCH_COMMAND_FILE, NULL)
                                        : contender_command_path(contender);
    add_taken(command, g_strconcat("-Dtiperf.command.file=", command_file, NULL));
    bool has_collector = false;
    for (char **argument = workload->jvm_arguments; *argument; argument++) {
        add_taken(command, expand(*argument, agent));
        has_collector |= launch_picks_collector(*argument);
    }

    /* The subject's arguments override the fixed ones, and its agents load first, so they get
     * the capabilities that only one environment can hold. */
    add_subject(command, contender, has_collector);
    add_taken(command, launch_agent_argument(workload, agent));
    add_harness(command, workload);
    return g_strv_builder_end(command);
}
