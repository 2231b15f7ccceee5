#include "core/history/table_batch.h"

Batches batches_start(const HistoryTable *table) {
    Batches batches = {table, 0, g_new0(guint, table->series->len),
                       g_new0(guint, table->revisions->len)};
    for (guint s = 0; s < table->series->len; s++) {
        const GArray *readings = ((const HistorySeries *)table->series->pdata[s])->readings;
        for (guint i = 0; i < readings->len; i++)
            batches.points[g_array_index(readings, Reading, i).revision]++;
    }
    return batches;
}

void batches_clear(Batches *batches) {
    g_free(batches->sent);
    g_free(batches->points);
}

static void add_series(Batches *batches, guint index, guint end, json_t *list) {
    const HistorySeries *series = batches->table->series->pdata[index];
    g_autoptr(json_t) at = json_array();
    g_autoptr(json_t) values = json_array();
    for (guint *i = &batches->sent[index]; *i < series->readings->len; ++*i) {
        Reading reading = g_array_index(series->readings, Reading, *i);
        if (reading.revision >= end)
            break;
        if (isfinite(reading.value)) {
            json_array_append_new(at, json_integer(reading.revision - batches->revision));
            json_array_append_new(values, json_real(reading.value));
        }
    }
    if (json_array_size(at) || !batches->revision)
        json_array_append_new(
            list, json_pack("{ss ss* ss* sO sO}", "name", series->name, "unit", series->unit,
                            "direction", better_names[series->better], "at", at, "values", values));
}

json_t *batches_next(Batches *batches) {
    const GPtrArray *all = batches->table->revisions;
    guint start = batches->revision, end = start;
    for (guint points = 0; end < all->len && points < BATCH_POINTS; end++)
        points += batches->points[end];
    json_t *revisions = json_array(), *series = json_array();
    for (guint i = start; i < (start ? end : all->len); i++) {
        const HistoryRevision *revision = all->pdata[i];
        json_array_append_new(
            revisions, json_pack("{ss ss*}", "name", revision->name, "commit", revision->commit));
    }
    for (guint i = 0; i < batches->table->series->len; i++)
        add_series(batches, i, end, series);
    batches->revision = end;
    return json_pack("{so so sb}", "revisions", revisions, "series", series, "more",
                     end < all->len);
}

static bool read_optional(const json_t *item, const char *key, char **text, GError **error) {
    const json_t *value = json_object_get(item, key);
    *text = g_strdup(json_string_value(value));
    return !value || json_is_null(value) || record_is_name(*text) ||
           error_set(error, ERROR_INPUT, ".%s must be one line of 1 to %d bytes", key,
                     RECORD_MAX_NAME_BYTES);
}

static bool read_revision(const json_t *item, const char *name, HistoryTable *table,
                          GError **error) {
    return read_optional(item, "commit", &history_table_add_revision(table, name)->commit, error);
}

static bool read_points(const json_t *item, guint revisions, GArray *readings, GError **error) {
    const json_t *at = json_object_get(item, "at"), *values = json_object_get(item, "values");
    if (!json_is_array(at) || !json_is_array(values) ||
        json_array_size(at) != json_array_size(values))
        return error_set(error, ERROR_INPUT, " needs the lists at and values, of one length");
    json_int_t previous = -1;
    for (size_t i = 0; i < json_array_size(at); i++) {
        const json_t *index = json_array_get(at, i), *value = json_array_get(values, i);
        json_int_t revision = json_is_integer(index) ? json_integer_value(index) : -1;
        if (revision <= previous || revision >= revisions)
            return error_set(error, ERROR_INPUT,
                             ".at[%zu] must be an index into revisions, above the one before it",
                             i);
        if (!json_is_number(value))
            return error_set(error, ERROR_INPUT, ".values[%zu] must be a number", i);
        g_array_append_val(readings, ((Reading){(guint)revision, json_number_value(value)}));
        previous = revision;
    }
    return true;
}

static bool read_series(const json_t *item, const char *name, HistoryTable *table, GError **error) {
    HistorySeries *series = history_table_add_series(table, name);
    g_autofree char *direction = NULL;
    if (!read_optional(item, "unit", &series->unit, error) ||
        !read_optional(item, "direction", &direction, error))
        return false;
    series->better = history_better(direction ? direction : "");
    if (direction && !series->better)
        return error_set(error, ERROR_INPUT, ".direction must be lower or higher");
    return read_points(item, table->revisions->len, series->readings, error);
}

typedef bool ItemReader(const json_t *item, const char *name, HistoryTable *table, GError **error);

static bool read_list(const json_t *batch, const char *key, int most_bytes, ItemReader *read,
                      HistoryTable *table, GError **error) {
    const json_t *list = json_object_get(batch, key);
    if (!json_is_array(list) || json_array_size(list) > BATCH_MAX_ITEMS)
        return error_set(error, ERROR_INPUT, "%s must be a list of at most %d; import in parts",
                         key, BATCH_MAX_ITEMS);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        const char *name = json_text_at(item, "name");
        if (!record_is_name_within(name, most_bytes) || !g_hash_table_add(names, (char *)name))
            return error_set(error, ERROR_INPUT,
                             "%s[%zu].name must be one line of 1 to %d bytes, and occur once", key,
                             i, most_bytes);
        if (!read(item, name, table, error)) {
            g_prefix_error(error, "%s[%zu]", key, i);
            return false;
        }
    }
    return true;
}

HistoryTable *batch_read(const json_t *batch, GError **error) {
    g_autoptr(HistoryTable) table = history_table_new();
    return read_list(batch, "revisions", RECORD_MAX_NAME_BYTES, read_revision, table, error) &&
                   read_list(batch, "series", HISTORY_MAX_SERIES_BYTES, read_series, table, error)
               ? g_steal_pointer(&table)
               : NULL;
}
