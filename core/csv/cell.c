#include "core/csv/cell.h"

#include <csv.h>
#include <stdbool.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF };

static bool is_padding(const char *at) {
    if (g_ascii_isgraph(*at))
        return false;
    gunichar character = g_utf8_get_char(at);
    return g_unichar_isspace(character) || character == BYTE_ORDER_MARK;
}

/* Looks past apostrophes, so that text which only seems guarded gets a guard of its own. */
static bool needs_guard(const char *text, const char *end) {
    while (text < end && *text == '\'')
        text++;
    return text < end &&
           (strchr("=+-@", *text) || is_padding(text) || is_padding(g_utf8_prev_char(end)));
}

void cell_append(GString *out, const char *text) {
    bool guarded = needs_guard(text, text + strlen(text));
    if (!guarded && !strpbrk(text, ",;\t\"\r\n")) {
        g_string_append(out, text);
        return;
    }
    g_autofree char *field = g_strconcat(guarded ? "'" : "", text, NULL);
    size_t start = out->len, size = csv_write(NULL, 0, field, strlen(field));
    g_string_set_size(out, start + size);
    csv_write(out->str + start, size, field, strlen(field));
}

const char *cell_text(const char *field, size_t *length) {
    const char *end = field + *length;
    if (field < end && *field == '\'' && needs_guard(field, end)) {
        --*length;
        return field + 1;
    }
    while (field < end && is_padding(field))
        field = g_utf8_next_char(field);
    while (field < end && is_padding(g_utf8_prev_char(end)))
        end = g_utf8_prev_char(end);
    *length = (size_t)(end - field);
    return field;
}
