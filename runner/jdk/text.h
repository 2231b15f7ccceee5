/* Reads facts out of text that other programs wrote. */
#pragma once

#include <glib.h>

/* The first group of the first match, or NULL. `^` and `$` match at each line. */
char *text_find(const char *text, const char *pattern);

/* The same for every match. */
GStrv text_find_all(const char *text, const char *pattern);
