/* jansson with g_autoptr, members by type, and null for the values that JSON cannot hold. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Seven digits are finer than any measurement, and halve the size of a run document. */
#define JSON_MEASURED JSON_REAL_PRECISION(7)

/* The string under `key`, borrowed; or NULL. */
static inline const char *json_text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

/* The integer under `key`, or 0. */
static inline json_int_t json_integer_at(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

/* The number under `key`, or NAN. */
static inline double json_number_at(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

static inline json_t *json_real_or_null(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

static inline json_t *json_text_or_null(const char *text) {
    if (!text)
        return json_null();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}
