/* A table of text with numbered notes, and its rendering for a terminal. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { TONE_PLAIN, TONE_BAD, TONE_GOOD, TONE_DOUBT, TONE_QUIET } Tone;

typedef struct Table Table;

/* `headings` ends with NULL. A heading that starts with '>' is of a right-aligned column. */
Table *table_new(const char *const *headings);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Takes one string for each column. Rows that have the same `note` share its number. */
void table_add(Table *table, char **cells, Tone tone, const char *note);

/* Leaves out empty columns. */
void table_render(const Table *table, bool colour, GString *out);

/* Appends a line in which no control character of `text` reaches the terminal. */
void table_render_line(const char *text, Tone tone, bool colour, GString *out);
