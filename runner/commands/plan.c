#include "runner/commands/plan.h"

#include <string.h>

enum { DEFAULT_DEADLINE_SECONDS = 60, MAX_SECONDS = 1000000 };

static bool read_metric(const char *name, Metric *metric, GError **error) {
    for (*metric = 0; *metric < METRIC_COUNT; ++*metric)
        if (g_ascii_strcasecmp(name, metric_names[*metric]) == 0)
            return true;
    g_autofree char *known = g_strjoinv(", ", (char **)metric_names);
    return error_set(error, ERROR_INPUT, "there is no metric \"%s\"; choose from %s", name, known);
}

double plan_ratio(const char *text) {
    char *unit;
    double size = g_ascii_strtod(text, &unit);
    double ratio = strcmp(unit, "%") == 0 ? 1 + size / 100 : strcmp(unit, "x") == 0 ? size : 0;
    return ratio >= 1.00001 && ratio < 1e6 ? ratio : 0;
}

static bool read_threshold(const char *text, Plan *plan, GError **error) {
    g_auto(GStrv) parts = g_strsplit(text, "=", 2);
    double ratio = parts[0] && parts[1] ? plan_ratio(parts[1]) : 0;
    if (!ratio)
        return error_set(error, ERROR_INPUT,
                         "--threshold %s is not a metric and a change; write it as time=2%% or "
                         "growth=2x",
                         text);
    Metric metric;
    if (!read_metric(parts[0], &metric, error))
        return false;
    plan->thresholds[metric] = ratio;
    return true;
}

static bool read_seconds(const char *option, const char *text, double *seconds, GError **error) {
    if (!text)
        return true;
    char *unit;
    *seconds = g_ascii_strtod(text, &unit);
    return ((!*unit || strcmp(unit, "s") == 0) && *seconds > 0 && *seconds <= MAX_SECONDS) ||
           error_set(error, ERROR_INPUT, "%s takes seconds, above 0 and up to %d, not \"%s\"",
                     option, MAX_SECONDS, text);
}

bool plan_read(Options *options, GError **error) {
    Plan *plan = &options->plan;
    plan->metrics = 0;
    memset(plan->thresholds, 0, sizeof plan->thresholds);
    for (char **name = options->typed.metrics; name && *name; name++) {
        Metric metric;
        if (!read_metric(*name, &metric, error))
            return false;
        plan->metrics |= 1U << metric;
    }
    for (char **threshold = options->typed.thresholds; threshold && *threshold; threshold++)
        if (!read_threshold(*threshold, plan, error))
            return false;
    if (plan->forks < 0 || plan->size < 0)
        return error_set(error, ERROR_INPUT, "--forks and --size take a whole number above 0");
    plan->deadline = DEFAULT_DEADLINE_SECONDS;
    return read_seconds("--budget", options->typed.budget, &plan->budget, error) &&
           read_seconds("--deadline", options->typed.deadline, &plan->deadline, error);
}
