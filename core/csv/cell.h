/* The text of one cell. A leading apostrophe keeps a spreadsheet from running text as a formula. */
#pragma once

#include <glib.h>

/* Appends UTF-8 text as one field, which sheet_cell gives back unchanged. It is not for numbers,
 * since a minus sign gets the apostrophe too. */
void cell_append(GString *out, const char *text);

/* The part of a parsed field that is its text: without padding, or else without the apostrophe. */
const char *cell_text(const char *field, size_t *length);
