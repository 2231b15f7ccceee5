#include "core/report/table.h"

/* A longer cell pushes the rest of its own line along, and leaves the other lines alone. */
enum { WIDEST_COLUMN = 120 };

typedef struct {
    char **cells;
    Tone tone;
    guint note; /* from 1 */
} Line;

struct Table {
    const char *const *headings;
    guint columns;
    GArray *lines;
    GPtrArray *notes;
};

Table *table_new(const char *const *headings) {
    Table *table = g_new(Table, 1);
    *table =
        (Table){headings, g_strv_length((char **)headings), g_array_new(false, false, sizeof(Line)),
                g_ptr_array_new_with_free_func(g_free)};
    return table;
}

void table_free(Table *table) {
    for (guint i = 0; i < table->lines->len; i++)
        g_strfreev(g_array_index(table->lines, Line, i).cells);
    g_array_unref(table->lines);
    g_ptr_array_unref(table->notes);
    g_free(table);
}

void table_add(Table *table, char **cells, Tone tone, const char *note) {
    Line line = {g_new0(char *, table->columns + 1), tone};
    for (guint column = 0; column < table->columns; column++)
        line.cells[column] = cells[column];
    if (note && !g_ptr_array_find_with_equal_func(table->notes, note, g_str_equal, &line.note)) {
        line.note = table->notes->len;
        g_ptr_array_add(table->notes, g_strdup(note));
    }
    line.note += note != NULL;
    g_array_append_val(table->lines, line);
}

void table_render_line(const char *text, Tone tone, bool colour, GString *out) {
    static const char *const codes[] = {
        [TONE_BAD] = "1;31", [TONE_GOOD] = "32", [TONE_DOUBT] = "33", [TONE_QUIET] = "2"};
    bool coloured = colour && codes[tone];
    if (coloured)
        g_string_append_printf(out, "\033[%sm", codes[tone]);
    g_autofree char *valid = g_strchomp(g_utf8_make_valid(text, -1));
    for (const char *at = valid; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(out,
                                g_unichar_iscntrl(g_utf8_get_char(at)) ? ' ' : g_utf8_get_char(at));
    g_string_append(out, coloured ? "\033[0m\n" : "\n");
}

static const char *heading_text(const char *heading) {
    return heading + (*heading == '>');
}

/* 0 for a column that is empty. */
static int column_width(const Table *table, guint column) {
    glong width = 0;
    for (guint i = 0; i < table->lines->len; i++)
        width = MAX(width, g_utf8_strlen(g_array_index(table->lines, Line, i).cells[column], -1));
    width = MIN(width, WIDEST_COLUMN);
    return width ? (int)MAX(width, g_utf8_strlen(heading_text(table->headings[column]), -1)) : 0;
}

static void render_cells(const Table *table, const int *widths, const Line *line, bool colour,
                         GString *out) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint column = 0; column < table->columns; column++) {
        if (!widths[column])
            continue;
        const char *cell =
            line->cells ? line->cells[column] : heading_text(table->headings[column]);
        int padding = MAX(widths[column] - (int)g_utf8_strlen(cell, -1), 0);
        bool right = *table->headings[column] == '>';
        g_string_append_printf(text, "%*s%s%*s  ", right ? padding : 0, "", cell,
                               right ? 0 : padding, "");
    }
    g_autofree char *noted = g_strdup_printf("%s [%u]", g_strchomp(text->str), line->note);
    table_render_line(line->note ? noted : text->str, line->tone, colour, out);
}

void table_render(const Table *table, bool colour, GString *out) {
    g_autofree int *widths = g_new(int, table->columns);
    for (guint column = 0; column < table->columns; column++)
        widths[column] = column_width(table, column);
    render_cells(table, widths, &(Line){.tone = TONE_QUIET}, colour, out);
    for (guint i = 0; i < table->lines->len; i++)
        render_cells(table, widths, &g_array_index(table->lines, Line, i), colour, out);
    if (table->notes->len)
        g_string_append_c(out, '\n');
    for (guint i = 0; i < table->notes->len; i++) {
        g_autofree char *note = g_strdup_printf("[%u] %s", i + 1, (char *)table->notes->pdata[i]);
        table_render_line(note, TONE_PLAIN, colour, out);
    }
}
