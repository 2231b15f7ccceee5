#include "core/report/table.h"
#include "runner/commands/commands.h"
#include "runner/commands/output.h"
#include "runner/workloads/workload.h"

static json_t *names_to_json(GStrv names) {
    json_t *list = json_array();
    for (; *names; names++)
        json_array_append_new(list, json_text_or_null(*names));
    return list;
}

static GStrv metrics_of(const Workload *workload) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (Metric metric = 0; metric < METRIC_COUNT; metric++)
        if (workload_has_metric(workload, metric))
            g_strv_builder_add(names, metric_names[metric]);
    return g_strv_builder_end(names);
}

static json_t *workload_to_json(const Workload *workload) {
    json_t *sizes = json_array();
    for (guint i = 0; workload->axis && i < workload->sizes->len; i++)
        json_array_append_new(sizes, json_integer(g_array_index(workload->sizes, int, i)));
    g_auto(GStrv) metrics = metrics_of(workload);
    return json_pack(
        "{s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "name", workload->name,
        "description", json_text_or_null(workload->description), "functions",
        names_to_json(workload->functions), "events", names_to_json(workload->events),
        "capabilities", names_to_json(workload->capabilities), "metrics", names_to_json(metrics),
        "axis", json_text_or_null(workload->axis), "sizes", sizes, "jdk",
        workload->jdk ? json_integer(workload->jdk) : json_null(), "suites",
        names_to_json(workload->suites), "baseline", json_text_or_null(workload->baseline_name));
}

static void add_workload(Table *table, const Workload *workload) {
    g_auto(GStrv) metrics = metrics_of(workload);
    g_autofree char *functions = g_strjoinv(" ", workload->functions);
    g_autofree char *events = g_strjoinv(" ", workload->events);
    table_add(table,
              (char *[]){g_strdup(workload->name),
                         workload->jdk ? g_strdup_printf("%d+", workload->jdk) : g_strdup("any"),
                         g_strdup(workload->axis ? workload->axis : ""),
                         g_strjoinv(" ", workload->suites), g_strjoinv(" ", metrics),
                         g_strstrip(g_strconcat(functions, " ", events, NULL))},
              TONE_PLAIN, NULL);
}

static Status execute(const Options *options, GError **error) {
    static const char *const headings[] = {"workload", "JDK",    "axis", "suites",
                                           "metrics",  "covers", NULL};
    g_autoptr(Table) table = table_new(headings);
    json_t *list = json_array();
    g_autoptr(json_t) json = json_pack("{s:o}", "workloads", list);
    for (guint i = 0; i < options->workloads->len; i++) {
        add_workload(table, options->workloads->pdata[i]);
        json_array_append_new(list, workload_to_json(options->workloads->pdata[i]));
    }
    g_autoptr(GString) text = g_string_new(NULL);
    table_render(table, output_wants_colour(options), text);
    if (!options->json)
        output_text(options, text->str);
    output_json(options, json, error);
    return STATUS_OK;
}

const Command command_list = {{"list", "", 0, 0, OPTIONS_SELECT, "Show the workloads"}, execute};
