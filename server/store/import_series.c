#include "server/store/import_series.h"

#include "core/history/units.h"

/* From each name that a history may use to its row. A full name wins over a workload's alone. */
static GHashTable *index_rows(const json_t *rows) {
    static const char *const keys[] = {"short_name", "name"};
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t key = 0; key < G_N_ELEMENTS(keys); key++)
        for (size_t i = 0; i < json_array_size(rows); i++) {
            json_t *row = json_array_get(rows, i);
            if (query_column(row, keys[key]))
                g_hash_table_insert(names, (char *)query_column(row, keys[key]), row);
        }
    return names;
}

static void want(json_t *wanted, const char *name, const char *unit, bool higher) {
    json_array_append_new(
        wanted, json_pack("{ss ss sb}", "name", name, "unit", unit ? unit : "", "higher", higher));
}

/* What the table leaves unsaid stays as it is stored. */
static bool reconcile(const Import *import, const HistorySeries *series, const json_t *row,
                      double *factor, json_t *wanted, GError **error) {
    const char *stored = query_column(row, "unit"), *unit = stored;
    bool was_higher = query_is(row, "higher_is_better"), imported = query_is(row, "imported");
    bool may_change = import->replace && imported;
    bool higher = series->better ? series->better == BETTER_HIGHER : was_higher;
    if (!*stored && series->unit && may_change) {
        unit = series->unit;
        higher = history_higher_is_better(series->better, unit) || (higher && !series->better);
    }
    *factor = series->unit ? units_factor(series->unit, unit) : 1;
    if (isnan(*factor) && !*stored)
        return error_set(error, ERROR_INPUT,
                         "%s is stored without a unit; if its values are in %s, add --replace",
                         series->name, series->unit);
    if (isnan(*factor))
        return error_set(error, ERROR_INPUT,
                         "%s is stored in %s, to which %s cannot be converted; correct the unit, "
                         "or rename the series",
                         series->name, stored, series->unit);
    if (higher != was_higher && !may_change)
        return error_set(error, ERROR_INPUT, "%s is stored with %s as better; %s", series->name,
                         better_names[was_higher ? BETTER_HIGHER : BETTER_LOWER],
                         imported ? "to change that, add --replace" : "correct the direction");
    if (higher != was_higher || unit != stored)
        want(wanted, series->name, unit, higher);
    return true;
}

/* Adds to `wanted` the series that must be created or changed. */
static bool find(const Import *import, ImportedSeries *found, json_t *wanted, GError **error) {
    g_autoptr(json_t) rows =
        query_rows(import->scope.connection, "import/series", VALUES(SCOPE(&import->scope)), error);
    g_autoptr(GHashTable) names = index_rows(rows);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (guint i = 0; rows && i < import->table->series->len; i++) {
        const HistorySeries *series = import->table->series->pdata[i];
        json_t *row = g_hash_table_lookup(names, series->name);
        found[i] = (ImportedSeries){query_integer(row, "id"), 1};
        if (!row)
            want(wanted, series->name, series->unit,
                 history_higher_is_better(series->better, series->unit));
        else if (!g_hash_table_add(taken, row))
            return error_set(error, ERROR_INPUT, "two series both mean %s; give them one name",
                             query_column(row, "name"));
        else if (!reconcile(import, series, row, &found[i].factor, wanted, error))
            return false;
    }
    return rows != NULL;
}

ImportedSeries *import_series(const Import *import, GError **error) {
    g_autofree ImportedSeries *found = g_new(ImportedSeries, import->table->series->len + 1);
    g_autoptr(json_t) wanted = json_array();
    if (!find(import, found, wanted, error))
        return NULL;
    g_autofree char *text = query_json(wanted);
    if (json_array_size(wanted) &&
        !(query_run(import->scope.connection, "import/set-series",
                    VALUES(SCOPE(&import->scope), text, G_STRINGIFY(HISTORY_THRESHOLD)), error) &&
          find(import, found, wanted, error)))
        return NULL;
    return g_steal_pointer(&found);
}
