#include "core/csv/sheet.h"

#include "core/byte_order_mark.h"
#include "core/csv/grid.h"

#include <string.h>

enum { MAX_QUOTED_CHARACTERS = 60 };

struct Sheet {
    Grid *grid; /* its first row is the header */
    char separator;
};

/* A line that may be the header. */
typedef struct {
    Cursor cursor;
    char separator;
    int found;           /* how many of the headings it has */
    const char *missing; /* one that it lacks */
} Header;

static int find_heading(const Grid *grid, const char *heading, int from) {
    for (int column = from; grid_rows(grid) && column < grid_width(grid, 0); column++)
        if (g_ascii_strcasecmp(grid_cell(grid, 0, column), heading) == 0)
            return column;
    return -1;
}

static Header try_header(Cursor cursor, char separator, const char *const *headings) {
    Header header = {cursor, separator};
    g_autoptr(Grid) grid = grid_parse(cursor, separator, cursor.line, NULL);
    for (const char *const *heading = headings; *heading; heading++)
        if (grid && find_heading(grid, *heading, 0) >= 0)
            header.found++;
        else if (!header.missing)
            header.missing = *heading;
    return header;
}

/* The line with the most headings. */
static Header find_header(Cursor cursor, const char *const *headings) {
    static const char hint[] = "sep=";
    cursor.at += byte_order_mark_length(cursor.at, (size_t)(cursor.end - cursor.at));
    char separators[] = ",;\t\0";
    if (cursor.end - cursor.at > 4 && g_ascii_strncasecmp(cursor.at, hint, 4) == 0 &&
        g_ascii_ispunct(cursor.at[4]))
        separators[3] = cursor.at[4];
    Header best = {.missing = *headings};
    for (; cursor.at < cursor.end && cursor.line <= SHEET_MAX_TITLE_LINES + 1 && best.missing;
         cursor_skip_line(&cursor))
        for (const char *separator = separators; *separator; separator++) {
            Header header = try_header(cursor, *separator, headings);
            if (header.found > best.found)
                best = header;
        }
    return best;
}

bool sheet_has_header(const char *text, size_t length, const char *const *headings) {
    const char *valid_end;
    g_utf8_validate_len(text, MIN(length, SHEET_MAX_ROW_BYTES), &valid_end);
    return !find_header((Cursor){text, valid_end, 1}, headings).missing;
}

static bool check_text(const char *text, size_t length, GError **error) {
    if (!length)
        return error_set(error, ERROR_INPUT, "the file is empty");
    if (length > SHEET_MAX_BYTES)
        return error_set(error, ERROR_INPUT, "the file is larger than %d MiB; split it",
                         SHEET_MAX_BYTES >> 20);
    const char *bad;
    if (g_utf8_validate_len(text, length, &bad))
        return true;
    Cursor cursor = {text, bad + 1, 0};
    while (cursor.at <= bad)
        cursor_skip_line(&cursor);
    return error_set(error, ERROR_INPUT, "line %u %s; save the file as CSV in UTF-8", cursor.line,
                     *bad ? "is not UTF-8 text" : "holds a NUL byte");
}

static bool check_header(const Header *header, const char *const *headings, GError **error) {
    if (!header->missing)
        return true;
    g_autofree char *all = g_strjoinv(",", (char **)headings);
    if (header->found)
        return error_set(error, ERROR_INPUT, "line %u has no column \"%s\"; the header needs %s",
                         header->cursor.line, header->missing, all);
    return error_set(error, ERROR_INPUT,
                     "there is no header; put a line such as %s above the rows, with commas, "
                     "semicolons or tabs between the columns",
                     all);
}

static bool check_widths(const Sheet *sheet, GError **error) {
    int columns = sheet_columns(sheet);
    if (columns > SHEET_MAX_COLUMNS)
        return error_set(error, ERROR_INPUT, "there are more than %d columns; remove some",
                         SHEET_MAX_COLUMNS);
    for (guint row = 0; row < sheet_rows(sheet); row++)
        if (grid_width(sheet->grid, row + 1) > columns)
            return error_set(error, ERROR_INPUT,
                             "line %u has %d cells, and the header %d; give each column a heading, "
                             "and put quotes around a cell that holds the separator, such as "
                             "\"12%c5\"",
                             sheet_line(sheet, row), grid_width(sheet->grid, row + 1), columns,
                             sheet->separator);
    return true;
}

Sheet *sheet_read(const char *text, size_t length, const char *const *headings, GError **error) {
    if (!check_text(text, length, error))
        return NULL;
    Header header = find_header((Cursor){text, text + length, 1}, headings);
    if (!check_header(&header, headings, error))
        return NULL;
    g_autoptr(Sheet) sheet = g_new(Sheet, 1);
    *sheet =
        (Sheet){grid_parse(header.cursor, header.separator, G_MAXUINT, error), header.separator};
    return sheet->grid && check_widths(sheet, error) && sheet_check_distinct(sheet, headings, error)
               ? g_steal_pointer(&sheet)
               : NULL;
}

void sheet_free(Sheet *sheet) {
    g_clear_pointer(&sheet->grid, grid_free);
    g_free(sheet);
}

char sheet_separator(const Sheet *sheet) {
    return sheet->separator;
}

guint sheet_rows(const Sheet *sheet) {
    return grid_rows(sheet->grid) - 1;
}

int sheet_columns(const Sheet *sheet) {
    return grid_width(sheet->grid, 0);
}

const char *sheet_heading(const Sheet *sheet, int column) {
    return grid_cell(sheet->grid, 0, column);
}

int sheet_column(const Sheet *sheet, const char *heading) {
    return find_heading(sheet->grid, heading, 0);
}

bool sheet_check_distinct(const Sheet *sheet, const char *const *headings, GError **error) {
    for (const char *const *heading = headings; *heading; heading++)
        if (find_heading(sheet->grid, *heading, sheet_column(sheet, *heading) + 1) >= 0)
            return error_set(error, ERROR_INPUT, "line %u has the column \"%s\" twice; rename one",
                             grid_line(sheet->grid, 0), *heading);
    return true;
}

const char *sheet_cell(const Sheet *sheet, guint row, int column) {
    return grid_cell(sheet->grid, row + 1, column);
}

guint sheet_line(const Sheet *sheet, guint row) {
    return grid_line(sheet->grid, row + 1);
}

bool sheet_refuse(const Sheet *sheet, guint row, int column, GError **error, const char *format,
                  ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *complaint = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *cell = sheet_cell(sheet, row, column);
    g_autoptr(GString) shown = g_string_new(NULL);
    for (int i = 0; *cell && i < MAX_QUOTED_CHARACTERS; i++, cell = g_utf8_next_char(cell)) {
        gunichar character = g_utf8_get_char(cell);
        g_string_append_unichar(shown, g_unichar_iscntrl(character) ? '?' : character);
    }
    return error_set(error, ERROR_INPUT, "line %u: the %s \"%s%s\" %s", sheet_line(sheet, row),
                     sheet_heading(sheet, column), shown->str, *cell ? "..." : "", complaint);
}
