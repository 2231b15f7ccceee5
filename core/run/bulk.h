/* JSON can be small as text and huge once parsed. This tells before anything is allocated. */
#pragma once

#include "core/error.h"

enum { BULK_MAX_BYTES = 192 << 20, BULK_MAX_DEPTH = 64 };

/* Refuses text whose first list or object is nested too deeply, or has too many values. Whether it
 * is JSON at all is for the parser to say. */
bool bulk_check(const char *text, size_t length, GError **error);
