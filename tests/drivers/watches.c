/* watches [OPTION...]: prints the configuration file's watches as `track` would get them. */
#include "runner/nightly/config.h"
#include "runner/workloads/workload.h"

#include <stdio.h>

static json_t *list(GStrv texts) {
    json_t *array = json_array();
    for (; texts && *texts; texts++)
        json_array_append_new(array, json_string(*texts));
    return array;
}

static json_t *describe(const Watch *watch) {
    const Options *options = &watch->options;
    json_t *workloads = json_array();
    for (guint i = 0; i < options->workloads->len; i++)
        json_array_append_new(workloads,
                              json_string(((Workload *)options->workloads->pdata[i])->name));
    // clang-format off
    return json_pack("{ss ss s:s? s:s? so s:s? si sb so s:s? s:s? so sf sf sb so}",
        "project", options->project, "branch", options->branch, "machine", options->machine,
        "configuration", options->configuration, "sources", list(options->operands),
        "anchor", options->anchor, "every", watch->every, "pull_requests", watch->pull_requests,
        "sandbox_read", list(watch->sandbox_read), "build", options->build, "jdk", options->jdk,
        "arguments", list(options->arguments), "budget", options->plan.budget,
        "time_threshold", options->plan.thresholds[METRIC_TIME], "strict", options->strict,
        "workloads", workloads);
    // clang-format on
}

static bool print_watches(char **argv, GError **error) {
    static const Syntax syntax = {"watches", "", 0, 0,
                                  OPTIONS_MEASURING | OPTIONS_HISTORY | OPTIONS_WATCHES};
    g_auto(Options) given = {0};
    g_autoptr(Config) config =
        options_parse(&given, argv, &syntax, error) ? config_load(&given, error) : NULL;
    g_autoptr(json_t) watches = json_object();
    for (guint i = 0; config && i < config->watches->len; i++) {
        Watch *watch = config->watches->pdata[i];
        if (!options_complete(&watch->options, error))
            return false;
        json_object_set_new(watches, watch->name, describe(watch));
    }
    return config && json_dumpf(watches, stdout, JSON_INDENT(1)) == 0;
}

int main(G_GNUC_UNUSED int argc, char **argv) {
    g_autoptr(GError) error = NULL;
    if (print_watches(argv, &error))
        return 0;
    g_printerr("%s\n", error ? error->message : "cannot write");
    return 2;
}
