/* Compares a JDK with itself, to learn what this machine's noise lets a comparison resolve. */
#include "core/report/figures.h"
#include "core/report/table.h"
#include "core/stats/looks.h"
#include "core/verdict/judge.h"
#include "core/verdict/scores.h"
#include "runner/commands/commands.h"
#include "runner/commands/output.h"
#include "runner/system/advice.h"
#include "runner/workloads/catalogue.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>

enum { FORKS = 15, AFFORDABLE_FORKS = 20 };

/* One operation that stays in the caches, and one that does not. */
static const char *const probes[] = {"get-method-declaring-class", "get-class-methods", NULL};

/* The standard deviation of a pair's ratio, as a ratio. */
static double noise_of(const Trial *trial, const Row *row) {
    g_auto(Scores) base = scores_of_row(trial, row, 0);
    g_auto(Scores) head = scores_of_row(trial, row, 1);
    g_autoptr(GArray) differences = scores_paired_differences(&base, &head);
    const double *values = (const double *)(void *)differences->data;
    return differences->len > 1 ? pow(10, gsl_stats_sd(values, 1, differences->len)) : NAN;
}

/* The least change that about that many forks find 19 times in 20. */
static double resolution(const Run *run, double noise, int forks) {
    Look look = looks_next(run->false_alarm_rate, forks);
    double margin =
        gsl_cdf_tdist_Qinv(look.tail, look.forks - 1) + gsl_cdf_tdist_Qinv(0.05, look.forks - 1);
    return pow(noise, margin / sqrt(look.forks));
}

static char *percent(double ratio) {
    return isfinite(ratio) ? g_strdup_printf("%.1f%%", (ratio - 1) * 100) : g_strdup("");
}

static void add_row(const Run *run, const Comparison *comparison, Table *table, json_t *list) {
    const Cost *cost = &comparison->head;
    double noise = noise_of(cost->trial, cost->row);
    double soon = resolution(run, noise, 0);
    double later = resolution(run, noise, AFFORDABLE_FORKS);
    table_add(table,
              (char *[]){g_strdup(cost->trial->name), g_strdup_printf("%d", cost->row->size),
                         g_strdup(metric_names[cost->row->metric]), percent(noise), percent(soon),
                         percent(later)},
              TONE_PLAIN, isfinite(noise) ? NULL : comparison->reason);
    json_t *json = cost_row_to_json(cost);
    json_object_set_new(json, "noise", json_real_or_null(noise - 1));
    json_object_set_new(json, "resolves", json_real_or_null(later - 1));
    json_array_append_new(list, json);
}

static Status report(const Options *options, const Run *run, GStrv advice, GError **error) {
    static const char *const headings[] = {"workload",     ">size",         "metric", ">noise",
                                           ">4 forks see", ">20 forks see", NULL};
    g_autoptr(Table) table = table_new(headings);
    g_autoptr(json_t) json =
        json_pack("{s:s, s:[], s:[]}", "machine", run->machine, "noise", "advice");
    g_autoptr(GArray) comparisons = judge_run(run);
    for (guint i = 0; i < comparisons->len; i++)
        add_row(run, &g_array_index(comparisons, Comparison, i), table,
                json_object_get(json, "noise"));
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s\nNoise is the standard deviation between two forks of one JDK.\n\n",
                    run->machine);
    table_render(table, output_wants_colour(options), text);
    g_string_append(text, *advice ? "\nWhat would help:\n" : "\nNothing here needs changing.\n");
    for (; *advice; advice++) {
        g_string_append_printf(text, "- %s\n", *advice);
        json_array_append_new(json_object_get(json, "advice"), json_string(*advice));
    }
    output_text(options, text->str);
    output_json(options, json, error);
    return comparison_tally(comparisons).rows[VERDICT_FAILED] ? STATUS_INCOMPLETE : STATUS_OK;
}

static Status execute(const Options *options, GError **error) {
    g_autofree char *java =
        options->operands ? g_strdup(options->operands[0]) : g_find_program_in_path("java");
    if (!java) {
        error_set(error, ERROR_INPUT, "there is no java on PATH; name a JDK: tiperf doctor JDK");
        return STATUS_USAGE;
    }
    g_auto(GStrv) advice = advice_for_machine();
    g_autoptr(GPtrArray) catalogue = catalogue_load(NULL, error);
    g_autoptr(GPtrArray) workloads =
        catalogue ? catalogue_select(catalogue, probes, NULL, error) : NULL;
    g_autoptr(Contender) jdk = workloads ? options_contender(options, java, NULL, error) : NULL;
    Plan plan = options->plan;
    plan.workloads = workloads;
    plan.metrics = 1U << METRIC_TIME | 1U << METRIC_INSTRUCTIONS;
    plan.forks = FORKS;
    /* No time is that steady, so every row gets all its forks. */
    plan.thresholds[METRIC_TIME] = 1.00001;
    g_autoptr(Run) run = options_new_run(options);
    if (!jdk || !measure(&plan, jdk, jdk, run, error))
        return STATUS_INCOMPLETE;
    return report(options, run, advice, error);
}

const Command command_doctor = {{"doctor", "[JDK]", 0, 1, OPTIONS_JSON,
                                 "Measure this machine's noise, and say what would lessen it"},
                                execute};
