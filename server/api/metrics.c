#include "server/api/handlers.h"
#include "server/database/query.h"
#include "server/log/meter.h"

/* A name has no control characters, so two escapes are enough. */
static void add_label(GString *out, const char *name, const char *value) {
    g_autoptr(GString) escaped = g_string_new(value);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    g_string_append_printf(out, "%s=\"%s\"", name, escaped->str);
}

static void add_sample(GString *out, const json_t *row, const json_t *row_before) {
    g_autofree char *name = g_strconcat("tiperf_", query_column(row, "metric"), NULL);
    if (g_strcmp0(query_column(row, "metric"), query_column(row_before, "metric")) != 0)
        meter_describe(out, name, "gauge", query_column(row, "help"));
    g_string_append_printf(out, "%s{", name);
    add_label(out, "project", query_column(row, "project"));
    const char *label;
    const json_t *value;
    json_object_foreach(json_object_get(row, "labels"), label, value) {
        add_label(g_string_append_c(out, ','), label, json_string_value(value));
    }
    g_string_append_printf(out, "} %.0f\n", query_real(row, "value"));
}

/* The server's own figures tell of every project, so they need a token that may read them all. */
json_t *api_get_metrics(Request *request, GError **error) {
    g_autoptr(json_t) rows =
        query_rows(request->database, "projects/metrics",
                   VALUES(query_flag(request->signed_in), request->grant.project), error);
    if (!rows)
        return NULL;
    g_autoptr(GString) out = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(rows); i++)
        add_sample(out, json_array_get(rows, i), i ? json_array_get(rows, i - 1) : NULL);
    if (request->signed_in && !request->grant.project)
        meter_render(out);
    return json_string(out->str);
}
