/* The ids of git commits. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The digits that stand for a commit in a name or a title. */
enum { COMMIT_SHORT_LENGTH = 12 };

/* Whether the text is a full id, of SHA-1 or SHA-256, and so needs no quoting. It may be NULL. */
static inline bool commit_is_id(const char *text) {
    return text && g_regex_match_simple("^[0-9a-f]{40}([0-9a-f]{24})?\\z", text, G_REGEX_RAW, 0);
}
