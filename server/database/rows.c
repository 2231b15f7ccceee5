#include "server/database/rows.h"

/* From pg_type, whose header only PostgreSQL's server package installs. They never change. */
enum { BOOL = 16, INT8 = 20, INT4 = 23, JSON = 114, FLOAT8 = 701 };

static json_t *cell_to_json(const PGresult *result, int row, int column) {
    if (PQgetisnull(result, row, column))
        return json_null();
    const char *text = PQgetvalue(result, row, column);
    switch (PQftype(result, column)) {
    case BOOL:
        return json_boolean(*text == 't');
    case INT4:
    case INT8:
        return json_integer(g_ascii_strtoll(text, NULL, 10));
    case FLOAT8:
        return json_real_or_null(g_ascii_strtod(text, NULL));
    case JSON:
        return json_loads(text, JSON_DECODE_ANY, NULL);
    default:
        return json_string(text);
    }
}

json_t *rows_to_json(const PGresult *result, int count) {
    json_t *rows = json_array();
    for (int row = 0; row < count; row++) {
        json_t *object = json_object();
        for (int column = 0; column < PQnfields(result); column++)
            json_object_set_new_nocheck(object, PQfname(result, column),
                                        cell_to_json(result, row, column));
        json_array_append_new(rows, object);
    }
    return rows;
}

static void append_string(GString *out, const char *text, int length) {
    bool plain = true;
    for (int i = 0; i < length; i++)
        plain &= (guchar)text[i] >= ' ' && text[i] != '"' && text[i] != '\\';
    if (plain) {
        g_string_append_c(g_string_append_len(g_string_append_c(out, '"'), text, length), '"');
        return;
    }
    g_autoptr(json_t) string = json_string(text);
    g_autofree char *escaped = json_dumps(string, JSON_ENCODE_ANY);
    g_string_append(out, escaped);
}

static void append_cell(GString *out, const PGresult *result, int row, int column) {
    const char *text = PQgetvalue(result, row, column);
    int length = PQgetlength(result, row, column);
    Oid type = PQftype(result, column);
    /* Infinity and NaN end with a letter. */
    if (PQgetisnull(result, row, column) || (type == FLOAT8 && !g_ascii_isdigit(text[length - 1])))
        g_string_append(out, "null");
    else if (type == BOOL)
        g_string_append(out, *text == 't' ? "true" : "false");
    else if (type == INT4 || type == INT8 || type == FLOAT8 || type == JSON)
        g_string_append_len(out, text, length);
    else
        append_string(out, text, length);
}

void rows_append(GString *out, const PGresult *result, int count) {
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    for (int column = 0; column < PQnfields(result); column++) {
        const char *name = PQfname(result, column);
        g_ptr_array_add(keys,
                        g_str_has_suffix(name, "_id") ? NULL : g_strdup_printf("\"%s\":", name));
    }
    g_string_append_c(out, '[');
    for (int row = 0; row < count; row++) {
        char before = '{';
        for (int column = 0; column < PQnfields(result); column++)
            if (keys->pdata[column]) {
                append_cell(g_string_append(g_string_append_c(out, before), keys->pdata[column]),
                            result, row, column);
                before = ',';
            }
        g_string_append(out, row + 1 < count ? "}," : "}");
    }
    g_string_append_c(out, ']');
}
