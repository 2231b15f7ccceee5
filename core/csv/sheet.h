/* A CSV file as people and spreadsheets save it: UTF-8, with commas, semicolons or tabs, and
 * perhaps with a title above the header, empty rows, padded cells, or the header again further
 * down. */
#pragma once

#include "core/error.h"

enum {
    SHEET_MAX_BYTES = 256 << 20,
    SHEET_MAX_ROW_BYTES = 1 << 20,
    SHEET_MAX_COLUMNS = 1000,
    SHEET_MAX_TITLE_LINES = 100,
};

typedef struct Sheet Sheet;

/* The header is the first line that has all of `headings`, which ends with NULL. */
Sheet *sheet_read(const char *text, size_t length, const char *const *headings, GError **error);
void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

/* Whether sheet_read would find its header. It looks no further. */
bool sheet_has_header(const char *text, size_t length, const char *const *headings);

char sheet_separator(const Sheet *sheet);
guint sheet_rows(const Sheet *sheet);
int sheet_columns(const Sheet *sheet);
const char *sheet_heading(const Sheet *sheet, int column);

/* The first column with this heading in any letter case, or -1. */
int sheet_column(const Sheet *sheet, const char *heading);

/* Refuses a sheet that has one of `headings` twice. sheet_read does so for its own. */
bool sheet_check_distinct(const Sheet *sheet, const char *const *headings, GError **error);

/* Borrowed and trimmed. Rows count from 0 below the header. Column -1 has empty cells. */
const char *sheet_cell(const Sheet *sheet, guint row, int column);

/* The line of the file on which a row begins, from 1. */
guint sheet_line(const Sheet *sheet, guint row);

/* Reports bad input as `line N: the HEADING "CELL" ` and then the complaint. Returns false. */
bool sheet_refuse(const Sheet *sheet, guint row, int column, GError **error, const char *format,
                  ...) G_GNUC_PRINTF(5, 6);
