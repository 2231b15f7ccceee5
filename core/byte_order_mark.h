/* The mark with which some editors begin a UTF-8 file. */
#pragma once

#include <string.h>

/* Its bytes at the start of `text`: 3, or 0 if it is not there. */
static inline size_t byte_order_mark_length(const char *text, size_t length) {
    return length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

static inline const char *byte_order_mark_skip(const char *text) {
    return text + byte_order_mark_length(text, strlen(text));
}
