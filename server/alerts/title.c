#include "server/alerts/title.h"

#include "core/commit.h"
#include "core/history/units.h"
#include "core/report/figures.h"
#include "server/database/query.h"

static void add_revision(GString *title, const char *word, const char *name, const char *commit) {
    g_string_append_printf(title, " %s %.*s", word,
                           g_strcmp0(name, commit) == 0 ? COMMIT_SHORT_LENGTH : G_MAXINT, name);
}

/* A step happened within what an alert's changes share, but a drift took all of its own range. */
static void add_range(GString *title, const json_t *alert, const json_t *worst) {
    const char *first_bad = query_column(alert, "first_bad");
    bool drift = g_str_equal(query_column(alert, "cause"), "drift");
    bool several = !first_bad && (drift || query_is(alert, "several"));
    const json_t *range = drift ? worst : alert;
    if (several)
        add_revision(title, "between", query_column(range, "base_revision"),
                     query_column(range, "base_commit"));
    add_revision(title, several ? "and" : "at",
                 first_bad ? first_bad : query_column(range, "revision"),
                 first_bad ? first_bad : query_column(range, "commit"));
}

static guint count_workloads(const json_t *changes) {
    const char *verdict = query_column(json_array_get(changes, 0), "verdict");
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < json_array_size(changes); i++)
        if (g_str_equal(query_column(json_array_get(changes, i), "verdict"), verdict))
            g_hash_table_add(names, (void *)query_column(json_array_get(changes, i), "workload"));
    return g_hash_table_size(names);
}

static const char *verb(const json_t *alert, const char *verdict) {
    if (g_str_equal(verdict, "failed"))
        return "began to fail";
    if (g_str_equal(verdict, "unsupported"))
        return "lost support";
    return g_str_equal(query_column(alert, "cause"), "drift") && g_str_equal(verdict, "regressed")
               ? "drifted"
               : verdict;
}

char *title_of_alert(const json_t *alert, const json_t *changes) {
    const json_t *worst = json_array_get(changes, 0);
    GString *title = g_string_new(query_column(worst, "workload"));
    guint others = count_workloads(changes) - 1;
    if (others)
        g_string_append_printf(title, " and %u more", others);
    g_string_append_printf(title, " %s", verb(alert, query_column(worst, "verdict")));
    if (isfinite(query_real(worst, "ratio"))) {
        g_autofree char *ratio = figures_ratio(query_real(worst, "ratio"));
        g_string_append_printf(
            title, " (%s %s)",
            units_metric_name(query_column(worst, "metric"), query_column(worst, "unit")), ratio);
    }
    add_range(title, alert, worst);
    const char *function = query_column(alert, "function");
    for (size_t i = 0; !function && i < json_array_size(changes); i++)
        if (g_str_equal(query_column(json_array_get(changes, i), "workload"),
                        query_column(worst, "workload")))
            function = query_column(json_array_get(changes, i), "function");
    if (function)
        g_string_append_printf(title, ", in %s", function);
    return g_string_free(title, false);
}
