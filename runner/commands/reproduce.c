#include "runner/commands/commands.h"
#include "runner/jdk/files.h"
#include "runner/measure/launch.h"
#include "runner/reproducer/sources.h"
#include "runner/system/folders.h"
#include "runner/workloads/catalogue.h"

#include <string.h>

/* Quotes a word for sh, and leaves ${agent} for it to expand. */
static void append_word(GString *script, const char *word) {
    g_autofree char *quoted = g_shell_quote(word);
    g_autoptr(GString) expanding = g_string_new(quoted);
    g_string_replace(expanding, "${agent}", "'\"$agent\"'", 0);
    g_string_append_printf(script, " \\\n        %s", expanding->str);
}

static GString *describe(const Workload *workload) {
    GString *script = g_string_new("# What run.sh needs to know of the workload.\n");
    g_autofree char *title = g_strjoin(": ", workload->name, workload->description, NULL);
    g_autofree char *quoted = g_shell_quote(title);
    g_string_append_printf(script, "title=%s\nsizes='", quoted);
    for (guint i = 0; i < workload->sizes->len; i++)
        g_string_append_printf(script, "%s%d", i ? " " : "",
                               g_array_index(workload->sizes, int, i));
    bool has_collector = false;
    for (char **argument = workload->jvm_arguments; *argument; argument++)
        has_collector |= launch_picks_collector(*argument);
    g_string_append_printf(script, "'\ncollector=%s\n\nlaunch() {\n    \"$jdk/bin/java\"",
                           has_collector ? "" : LAUNCH_COLLECTOR);
    for (const char *const *argument = launch_fixed_arguments; *argument; argument++)
        append_word(script, *argument);
    for (char **argument = workload->jvm_arguments; *argument; argument++)
        append_word(script, *argument);
    g_string_append(script, " \"$@\"");
    g_autofree char *agent = launch_agent_argument(workload, "${agent}");
    append_word(script, agent);
    append_word(script, "tiperf.Reproducer");
    append_word(script, workload->class_name);
    append_word(script, workload->argument);
    g_string_append_printf(script, " %s %.0f %.0f ${SIZES:-$sizes}\n}\n",
                           workload->cpu_clock ? "cpu" : "time", workload->slice_ms * 1e6,
                           workload->warm_ms * 1e6);
    return script;
}

static bool check_workload(const Workload *workload, GError **error) {
    for (char **argument = workload->jvm_arguments; *argument; argument++)
        if (strstr(*argument, "${debugger}"))
            return error_set(error, ERROR_INPUT,
                             "%s cannot run without tiperf, which acts as its debugger",
                             workload->name);
    return true;
}

static bool check_folder(const char *folder, GError **error) {
    if (*folder && !g_file_test(folder, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GPtrArray) entries = folders_list(folder, NULL);
    return (entries && !entries->len) ||
           error_set(error, ERROR_INPUT, "\"%s\" is not an empty folder; name a new one", folder);
}

static Status execute(const Options *options, GError **error) {
    const char *folder = options->operands[1];
    const Workload *workload = catalogue_find(options->catalogue, options->operands[0]);
    if (!workload)
        error_set(error, ERROR_INPUT,
                  "there is no workload \"%s\"; `tiperf list` shows their names",
                  options->operands[0]);
    if (!workload || !check_workload(workload, error) || !check_folder(folder, error))
        return STATUS_USAGE;
    g_autoptr(GString) script = describe(workload);
    g_autofree char *path = g_build_filename(folder, "workload.sh", NULL);
    if (!sources_copy(workload, folder, error) || !files_write(path, script->str, -1, error))
        return STATUS_INCOMPLETE;
    g_autofree char *entry = g_build_filename(folder, "run.sh", NULL);
    g_print("Wrote a reproducer of %s. Run it with: %s JDK\n", workload->name, entry);
    return STATUS_OK;
}

const Command command_reproduce = {{"reproduce", "WORKLOAD DIR", 2, 2, OPTIONS_OWN,
                                    "Write a reproducer that needs only a JDK and a C compiler"},
                                   execute};
