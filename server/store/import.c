#include "server/store/import.h"

#include "core/run/document.h"
#include "server/store/import_revisions.h"
#include "server/store/import_series.h"

enum { SERIES_IDS, REVISION_IDS, PLACES, READINGS, ARRAY_COUNT };

/* The points as PostgreSQL's array literals, which it reads several times faster than JSON. */
typedef struct {
    GString *texts[ARRAY_COUNT];
} Arrays;

static void arrays_clear(Arrays *arrays) {
    for (int i = 0; i < ARRAY_COUNT; i++)
        g_string_free(arrays->texts[i], true);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arrays, arrays_clear)

static void append(GString *array, const char *item) {
    g_string_append(array->len > 1 ? g_string_append_c(array, ',') : array, item);
}

static bool fill(Arrays *arrays, const HistoryTable *table, const ImportedSeries *series,
                 const ImportedRevision *revisions, GError **error) {
    for (guint s = 0; s < table->series->len; s++) {
        const HistorySeries *given = table->series->pdata[s];
        for (guint i = 0; i < given->readings->len; i++) {
            Reading reading = g_array_index(given->readings, Reading, i);
            double value = reading.value * series[s].factor;
            if (value != 0 &&
                !(fabs(value) >= DOCUMENT_LEAST_SAMPLE && fabs(value) <= DOCUMENT_MOST_SAMPLE))
                return error_set(
                    error, ERROR_INPUT,
                    "the value %g of %s is out of range; its size must be from %g to %g", value,
                    given->name, DOCUMENT_LEAST_SAMPLE, DOCUMENT_MOST_SAMPLE);
            char digits[G_ASCII_DTOSTR_BUF_SIZE];
            append(arrays->texts[SERIES_IDS], NUMBER(series[s].id));
            append(arrays->texts[REVISION_IDS], NUMBER(revisions[reading.revision].id));
            append(arrays->texts[PLACES], NUMBER(revisions[reading.revision].place));
            append(arrays->texts[READINGS], g_ascii_formatd(digits, sizeof digits, "%.15g", value));
        }
    }
    return true;
}

static json_t *add_points(const Import *import, GError **error) {
    g_autofree ImportedSeries *series = import_series(import, error);
    g_autofree ImportedRevision *revisions =
        series ? import_revisions(&import->scope, import->table, error) : NULL;
    g_auto(Arrays) arrays;
    for (int i = 0; i < ARRAY_COUNT; i++)
        arrays.texts[i] = g_string_new("{");
    if (!revisions || !fill(&arrays, import->table, series, revisions, error))
        return NULL;
    for (int i = 0; i < ARRAY_COUNT; i++)
        g_string_append_c(arrays.texts[i], '}');
    return query_row(import->scope.connection, "import/add-points",
                     VALUES(SCOPE(&import->scope), query_flag(import->replace),
                            arrays.texts[SERIES_IDS]->str, arrays.texts[REVISION_IDS]->str,
                            arrays.texts[PLACES]->str, arrays.texts[READINGS]->str),
                     error);
}

json_t *import_store(Import *import, const char *project, const char *branch, GError **error) {
    Scope *scope = &import->scope;
    if (!query_script(scope->connection, "BEGIN", error) ||
        !scope_lock(scope, project, branch, error))
        return NULL;
    g_autoptr(json_t) receipt = add_points(import, error);
    if (!receipt || !(import->more || scope_ask_for_scan(scope, error)) ||
        !query_script(scope->connection, "COMMIT", error))
        return NULL;
    return g_steal_pointer(&receipt);
}
