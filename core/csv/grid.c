#include "core/csv/grid.h"

#include "core/csv/cell.h"
#include "core/csv/sheet.h"

#include <csv.h>
#include <string.h>

typedef struct {
    guint first; /* its first cell */
    int width;
    guint line;
} GridRow;

struct Grid {
    GString *texts; /* each cell's, with a NUL after it */
    GArray *cells;  /* of guint: where each begins in `texts` */
    GArray *rows;
    GridRow open; /* the row that is being parsed; its line is 0 between rows */
};

typedef struct csv_parser Parser;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parser, csv_free)

void cursor_skip_line(Cursor *cursor) {
    const char *at = cursor->at, *end = at + MIN(cursor->end - at, SHEET_MAX_ROW_BYTES + 1);
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    if (at < end)
        at += *at == '\r' && at + 1 < cursor->end && at[1] == '\n' ? 2 : 1;
    cursor->at = at;
    cursor->line++;
}

static const char *cell_of(const Grid *grid, const GridRow *row, int column) {
    if (column < 0 || column >= row->width)
        return "";
    return grid->texts->str + g_array_index(grid->cells, guint, row->first + (guint)column);
}

static void add_cell(void *field, size_t length, void *data) {
    Grid *grid = data;
    const char *text = cell_text(field, &length);
    guint start = (guint)grid->texts->len;
    g_array_append_val(grid->cells, start);
    g_string_append_c(g_string_append_len(grid->texts, text, (gssize)length), '\0');
    if (length)
        grid->open.width = (int)(grid->cells->len - grid->open.first);
}

static bool repeats_first_row(const Grid *grid, const GridRow *row) {
    if (!grid->rows->len || row->width != grid_width(grid, 0))
        return false;
    for (int column = 0; column < row->width; column++)
        if (g_ascii_strcasecmp(cell_of(grid, row, column), grid_cell(grid, 0, column)) != 0)
            return false;
    return true;
}

static void end_row(int terminator G_GNUC_UNUSED, void *data) {
    Grid *grid = data;
    GridRow row = grid->open;
    if (repeats_first_row(grid, &row))
        row.width = 0;
    if (row.width)
        g_array_append_val(grid->rows, row);
    guint kept = row.first + (guint)row.width;
    if (kept < grid->cells->len) {
        g_string_truncate(grid->texts, g_array_index(grid->cells, guint, kept));
        g_array_set_size(grid->cells, kept);
    }
    grid->open = (GridRow){kept};
}

/* A quote within an unquoted cell is text. One within a quoted cell is refused, since after a
 * closing quote was forgotten it would swallow whole rows. */
static bool feed(Parser *parser, const char *at, const char *end, Grid *grid) {
    while ((at += csv_parse(parser, at, (size_t)(end - at), add_cell, end_row, grid)) < end) {
        if (parser->quoted || csv_error(parser) != CSV_EPARSE)
            return false;
        int strict = csv_get_opts(parser);
        csv_set_opts(parser, (unsigned char)(strict & ~CSV_STRICT));
        at += csv_parse(parser, at, 1, add_cell, end_row, grid);
        csv_set_opts(parser, (unsigned char)strict);
    }
    return true;
}

static bool refuse_quotes(const Grid *grid, GError **error) {
    return error_set(error, ERROR_INPUT,
                     "line %u: a quoted cell does not end at a separator; close its quote, and "
                     "write a quote inside it twice",
                     grid->open.line);
}

static bool parse(Grid *grid, Cursor cursor, char separator, guint last_line, GError **error) {
    g_auto(Parser) parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, 4096);
    const char *row_start = cursor.at;
    while (cursor.at < cursor.end && (grid->open.line || cursor.line <= last_line)) {
        const char *start = cursor.at;
        if (!grid->open.line) {
            grid->open.line = cursor.line;
            row_start = start;
        }
        cursor_skip_line(&cursor);
        if (cursor.at - row_start > SHEET_MAX_ROW_BYTES)
            return error_set(error, ERROR_INPUT,
                             "line %u: the row is longer than %d MiB; is a quote left open?",
                             grid->open.line, SHEET_MAX_ROW_BYTES >> 20);
        if (!feed(&parser, start, cursor.at, grid))
            return refuse_quotes(grid, error);
    }
    return csv_fini(&parser, add_cell, end_row, grid) == 0 || refuse_quotes(grid, error);
}

Grid *grid_parse(Cursor cursor, char separator, guint last_line, GError **error) {
    g_autoptr(Grid) grid = g_new(Grid, 1);
    *grid = (Grid){g_string_new(NULL), g_array_new(false, false, sizeof(guint)),
                   g_array_new(false, false, sizeof(GridRow))};
    return parse(grid, cursor, separator, last_line, error) ? g_steal_pointer(&grid) : NULL;
}

void grid_free(Grid *grid) {
    g_string_free(grid->texts, true);
    g_array_unref(grid->cells);
    g_array_unref(grid->rows);
    g_free(grid);
}

guint grid_rows(const Grid *grid) {
    return grid->rows->len;
}

int grid_width(const Grid *grid, guint row) {
    return g_array_index(grid->rows, GridRow, row).width;
}

guint grid_line(const Grid *grid, guint row) {
    return g_array_index(grid->rows, GridRow, row).line;
}

const char *grid_cell(const Grid *grid, guint row, int column) {
    return cell_of(grid, &g_array_index(grid->rows, GridRow, row), column);
}
