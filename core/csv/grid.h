/* Rows of cells, as libcsv splits them. The rest of tiperf reads them through sheet.h. */
#pragma once

#include "core/error.h"

/* A place in a text, at the start of a line. */
typedef struct {
    const char *at;
    const char *end;
    guint line; /* from 1 */
} Cursor;

/* Moves past the next LF, CR or CRLF. Of a line that is too long for a row, it skips only a part.
 */
void cursor_skip_line(Cursor *cursor);

typedef struct Grid Grid;

/* Leaves out empty rows, copies of the first row, and empty cells at the end of a row. It stops at
 * the first row that ends on or after `last_line`. The text must be valid UTF-8. */
Grid *grid_parse(Cursor cursor, char separator, guint last_line, GError **error);
void grid_free(Grid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, grid_free)

guint grid_rows(const Grid *grid);
int grid_width(const Grid *grid, guint row);
guint grid_line(const Grid *grid, guint row);

/* Empty outside the row's width. */
const char *grid_cell(const Grid *grid, guint row, int column);
