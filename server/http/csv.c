#include "server/http/csv.h"

#include "core/csv/cell.h"

#include <stdbool.h>

/* The keys in the order in which they first appear. */
static json_t *find_columns(const json_t *rows) {
    json_t *columns = json_object();
    g_autoptr(json_t) nested = json_object();
    const char *key;
    json_t *value;
    for (size_t i = 0; i < json_array_size(rows); i++)
        json_object_foreach(json_array_get(rows, i), key, value) json_object_set(
            json_is_array(value) || json_is_object(value) ? nested : columns, key, json_null());
    json_object_foreach(nested, key, value) json_object_del(columns, key);
    return columns;
}

static void add_value(GString *out, const json_t *value) {
    if (json_is_string(value)) {
        cell_append(out, json_string_value(value));
    } else if (value && !json_is_null(value)) {
        g_autofree char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_MEASURED);
        g_string_append(out, text);
    }
}

/* Without a row, it adds the header. */
static void add_line(GString *out, json_t *columns, const json_t *row) {
    const char *key, *separator = "";
    json_t *unused;
    json_object_foreach(columns, key, unused) {
        g_string_append(out, separator);
        separator = ",";
        if (row)
            add_value(out, json_object_get(row, key));
        else
            cell_append(out, key);
    }
    g_string_append(out, "\r\n");
}

char *csv_of_rows(const json_t *rows) {
    g_autoptr(json_t) columns = find_columns(rows);
    GString *out = g_string_new(NULL);
    add_line(out, columns, NULL);
    for (size_t i = 0; i < json_array_size(rows); i++)
        add_line(out, columns, json_array_get(rows, i));
    return g_string_free(out, false);
}
