#include "runner/measure/launch.h"

#include "runner/system/folders.h"

/* Left to itself, each JDK picks its own collector and heap. -Xbatch compiles in the foreground,
 * so that every fork compiles the same code and no compiler runs beside a slice. */
static const char *const fixed_arguments[] = {
    "-Xms512m", "-Xmx512m", "-Xmn16m", "-Xbatch", "-XX:-UsePerfData", "-XX:+TieredCompilation",
    NULL,
};

static void add_taken(GStrvBuilder *command, char *argument) {
    g_strv_builder_add(command, argument);
    g_free(argument);
}

static bool picks_collector(const char *argument) {
    return g_pattern_match_simple("-XX:+Use*GC", argument);
}

static char *agent_argument(const Workload *workload) {
    g_autofree char *agent = folders_installed(LAUNCH_AGENT);
    g_autofree char *capabilities = g_strjoinv(",", workload->capabilities);
    return g_strconcat("-agentpath:", agent, workload_needs_jvmti(workload) ? "=jvmti," : "",
                       capabilities, NULL);
}

GStrv launch_command(const Contender *contender, const Workload *workload, const char *scratch) {
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    add_taken(command, g_build_filename(contender->jdk->home, "bin", "java", NULL));
    g_strv_builder_addv(command, (const char **)fixed_arguments);
    add_taken(command, g_strconcat("-XX:ErrorFile=", scratch, "/" LAUNCH_CRASH_FILE, NULL));
    add_taken(command, g_strconcat("-Djava.io.tmpdir=", scratch, NULL));
    g_strv_builder_addv(command, (const char **)workload->jvm_arguments);

    /* The subject's arguments override the fixed ones, and its agents load first, so they get
     * the capabilities that only one environment can hold. */
    bool has_collector = false;
    const GPtrArray *arguments = contender->subject->arguments;
    for (guint i = 0; i < arguments->len; i++) {
        g_strv_builder_add(command, arguments->pdata[i]);
        has_collector |= picks_collector(arguments->pdata[i]);
    }
    if (!has_collector)
        g_strv_builder_add(command, "-XX:+UseSerialGC");

    add_taken(command, agent_argument(workload));
    g_strv_builder_add(command, "-cp");
    add_taken(command, folders_installed("classes"));
    g_strv_builder_add(command, "tiperf.Harness");
    return g_strv_builder_end(command);
}
