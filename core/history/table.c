#include "core/history/table.h"

#include "core/history/units.h"

const char *const better_names[] = {NULL, "lower", "higher"};

static void free_series(void *data) {
    HistorySeries *series = data;
    g_free(series->name);
    g_free(series->unit);
    g_array_unref(series->readings);
    g_free(series);
}

static void free_revision(void *data) {
    HistoryRevision *revision = data;
    g_free(revision->name);
    g_free(revision->commit);
    g_free(revision);
}

HistoryTable *history_table_new(void) {
    HistoryTable *table = g_new(HistoryTable, 1);
    *table = (HistoryTable){g_ptr_array_new_with_free_func(free_series),
                            g_ptr_array_new_with_free_func(free_revision)};
    return table;
}

HistorySeries *history_table_add_series(HistoryTable *table, const char *name) {
    HistorySeries *series = g_new(HistorySeries, 1);
    *series =
        (HistorySeries){g_strdup(name), .readings = g_array_new(false, false, sizeof(Reading))};
    g_ptr_array_add(table->series, series);
    return series;
}

HistoryRevision *history_table_add_revision(HistoryTable *table, const char *name) {
    HistoryRevision *revision = g_new(HistoryRevision, 1);
    *revision = (HistoryRevision){g_strdup(name)};
    g_ptr_array_add(table->revisions, revision);
    return revision;
}

Better history_better(const char *text) {
    for (Better better = BETTER_LOWER; better <= BETTER_HIGHER; better++)
        if (g_ascii_strncasecmp(text, better_names[better], strlen(better_names[better])) == 0)
            return better;
    return BETTER_UNSAID;
}

void history_table_free(HistoryTable *table) {
    g_ptr_array_unref(table->series);
    g_ptr_array_unref(table->revisions);
    g_free(table);
}

bool history_higher_is_better(Better better, const char *unit) {
    return better ? better == BETTER_HIGHER : unit && units_is_rate(unit);
}
