/* jansson with g_autoptr, and null for the values that JSON cannot hold. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Seven digits are finer than any measurement, and halve the size of a run document. */
#define JSON_MEASURED JSON_REAL_PRECISION(7)

static inline json_t *json_real_or_null(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

static inline json_t *json_text_or_null(const char *text) {
    if (!text)
        return json_null();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}
