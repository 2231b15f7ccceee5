#include "runner/import/history.h"

#include "core/history/table_batch.h"

static const char *const fates[] = {"added", "known", "replaced", "kept"};

static json_t *post(Client *client, const Run *labels, json_t *batch, bool replace,
                    GError **error) {
    json_object_update_new(batch, json_pack("{ss ss ss sb}", "branch", labels->branch, "machine",
                                            labels->machine, "configuration", labels->configuration,
                                            "replace", replace));
    g_autofree char *path = client_path("points", labels->project);
    g_autofree char *body = json_dumps(batch, JSON_COMPACT | JSON_REAL_PRECISION(15));
    long status = 0;
    json_t *receipt = client_call(client, path, body, fates[0], &status, error);
    if (status == 400)
        (*error)->code = ERROR_INPUT;
    return receipt;
}

json_t *import_history(Client *client, const Run *labels, const HistoryTable *table, bool replace,
                       GError **error) {
    g_autoptr(json_t) sums = json_object();
    g_auto(Batches) batches = batches_start(table);
    while (batches.revision < table->revisions->len) {
        g_autoptr(json_t) batch = batches_next(&batches);
        g_autoptr(json_t) receipt = post(client, labels, batch, replace, error);
        if (!receipt) {
            if (json_integer_at(sums, "added"))
                g_prefix_error(error, "stopped after %lld points, which a second try will skip: ",
                               json_integer_at(sums, "added"));
            return NULL;
        }
        for (size_t i = 0; i < G_N_ELEMENTS(fates); i++)
            json_object_set_new(
                sums, fates[i],
                json_integer(json_integer_at(sums, fates[i]) + json_integer_at(receipt, fates[i])));
    }
    return g_steal_pointer(&sums);
}

static guint count_gaps(const HistoryTable *table) {
    guint gaps = 0;
    for (guint s = 0; s < table->series->len; s++) {
        const GArray *readings = ((const HistorySeries *)table->series->pdata[s])->readings;
        for (guint i = 0; i < readings->len; i++)
            gaps += isnan(g_array_index(readings, Reading, i).value) != 0;
    }
    return gaps;
}

char *import_history_text(const HistoryTable *table, const json_t *sums) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Points in %u series: %lld added", table->series->len,
                    json_integer_at(sums, "added"));
    guint gaps = count_gaps(table);
    if (gaps)
        g_string_append_printf(text, ", %u without a value", gaps);
    if (json_integer_at(sums, "known"))
        g_string_append_printf(text, ", %lld there already", json_integer_at(sums, "known"));
    if (json_integer_at(sums, "replaced"))
        g_string_append_printf(text, ", %lld replaced", json_integer_at(sums, "replaced"));
    if (json_integer_at(sums, "kept"))
        g_string_append_printf(text,
                               ", %lld left out\nThe server has other values for those. --replace "
                               "overwrites the ones that came from a CSV history.",
                               json_integer_at(sums, "kept"));
    return g_string_free(g_string_append_c(text, '\n'), false);
}
