/* Strangers' text inside Markdown. It is always set as code, because a forge finds mentions, issue
 * numbers and addresses in rendered text, where escapes no longer protect it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* False for controls, line breaks, non-characters, and marks that hide or reorder text. */
bool markup_is_visible(gunichar character);

/* One line of valid UTF-8, with a space for all that is not visible. Programs look for their
 * markers in a comment's source, so "<!--" is broken up too. */
char *markup_printable(const char *text);

/* Append a code span, without secrets, and cut short if the text is long. */
void markup_code(GString *out, const char *text);
void markup_code_in_table(GString *out, const char *text);

/* Appends a fenced block. No line of `lines` may begin with a stranger's text. */
void markup_block(GString *out, const char *language, const char *lines);

/* Appends a program's output as a block: its first and last lines, without secrets. */
void markup_output(GString *out, const char *output);

/* Appends a link to `address` and then `path`, without the address's credentials. `label` is
 * Markdown. If the address is not a web page's, appends the label alone. */
void markup_link(GString *out, const char *label, const char *address, const char *path);
