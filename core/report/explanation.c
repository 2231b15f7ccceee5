#include "core/report/explanation.h"

#include "core/profile/culprits.h"
#include "core/report/figures.h"
#include "core/report/table.h"

enum { SHOWN_CULPRITS = 5, SHOWN_CALLERS = 8 };

static void add_culprit(Table *table, const Culprit *culprit) {
    double change = culprit->head - culprit->base;
    g_autofree char *amount = figures_cost(fabs(change), METRIC_TIME);
    table_add(table,
              (char *[]){g_strconcat(change > 0 ? "+" : "-", amount, NULL),
                         figures_cost(culprit->base, METRIC_TIME),
                         figures_cost(culprit->head, METRIC_TIME), g_strdup(culprit->function)},
              TONE_PLAIN, NULL);
}

static void render_callers(const Culprit *culprit, bool colour, GString *out) {
    g_auto(GStrv) frames = g_strsplit(culprit->stack, ";", -1);
    int leaf = (int)g_strv_length(frames) - 1;
    for (int i = leaf; leaf > 0 && i >= MAX(leaf - SHOWN_CALLERS, 0); i--) {
        g_autofree char *line = g_strconcat(i == leaf ? "  " : "    from ", frames[i], NULL);
        table_render_line(line, TONE_QUIET, colour, out);
    }
}

static void render_trial(const Trial *trial, bool colour, GString *out) {
    static const char *const headings[] = {">change", ">base", ">head", "function", NULL};
    const Profile *profile = trial->profile;
    g_autoptr(GArray) culprits = culprits_rank(profile);
    g_autoptr(GString) title = g_string_new(NULL);
    g_string_printf(title, "Where %s %s time", trial->name, profile->improved ? "saves" : "loses");
    if (profile->size)
        g_string_append_printf(title, " at size %d", profile->size);
    g_string_append(title, culprits->len ? ", for each operation:" : ": no function stands out.");
    g_string_append_c(out, '\n');
    table_render_line(title->str, TONE_PLAIN, colour, out);
    if (!culprits->len)
        return;
    g_autoptr(Table) table = table_new(headings);
    for (guint i = 0; i < MIN(culprits->len, SHOWN_CULPRITS); i++)
        add_culprit(table, &g_array_index(culprits, Culprit, i));
    table_render(table, colour, out);
    render_callers(&g_array_index(culprits, Culprit, 0), colour, out);
}

void explanation_render(const Run *run, bool colour, GString *out) {
    for (guint i = 0; i < run->workloads->len; i++)
        if (((const Trial *)run->workloads->pdata[i])->profile)
            render_trial(run->workloads->pdata[i], colour, out);
}
