#include "core/run/record.h"

#include <string.h>

#define MEMBER(type, record, field) G_STRUCT_MEMBER(type, record, (field)->offset)

void *record_new(const Shape *shape) {
    void *record = g_malloc0(shape->size);
    for (const Field *field = shape->fields; field->key; field++) {
        if (field->type == FIELD_TEXTS)
            MEMBER(GPtrArray *, record, field) = g_ptr_array_new_with_free_func(g_free);
        else if (field->type == FIELD_RECORDS)
            MEMBER(GPtrArray *, record, field) = g_ptr_array_new();
        else if (field->type == FIELD_NUMBERS)
            MEMBER(GArray *, record, field) = g_array_new(false, false, sizeof(double));
    }
    return record;
}

void record_free(const Shape *shape, void *record) {
    if (!record)
        return;
    for (const Field *field = shape->fields; field->key; field++) {
        if (field->type == FIELD_NAME || field->type == FIELD_TEXT) {
            g_free(MEMBER(char *, record, field));
        } else if (field->type == FIELD_NUMBERS) {
            g_array_unref(MEMBER(GArray *, record, field));
        } else if (field->type == FIELD_RECORD) {
            record_free(field->shape, MEMBER(void *, record, field));
        } else if (field->type == FIELD_TEXTS || field->type == FIELD_RECORDS) {
            GPtrArray *items = MEMBER(GPtrArray *, record, field);
            for (guint i = 0; field->shape && i < items->len; i++)
                record_free(field->shape, items->pdata[i]);
            g_ptr_array_unref(items);
        }
    }
    g_free(record);
}

static json_t *list_to_json(const Field *field, const void *record) {
    json_t *list = json_array();
    if (field->type == FIELD_NUMBERS) {
        const GArray *numbers = MEMBER(GArray *, record, field);
        for (guint i = 0; i < numbers->len; i++)
            json_array_append_new(list, json_real_or_null(g_array_index(numbers, double, i)));
        return list;
    }
    const GPtrArray *items = MEMBER(GPtrArray *, record, field);
    for (guint i = 0; i < items->len; i++)
        json_array_append_new(list, field->shape ? record_to_json(field->shape, items->pdata[i])
                                                 : json_text_or_null(items->pdata[i]));
    return list;
}

static json_t *field_to_json(const Field *field, const void *record) {
    switch (field->type) {
    case FIELD_NAME:
    case FIELD_TEXT:
        return json_text_or_null(MEMBER(char *, record, field));
    case FIELD_COUNT:
        return json_integer(MEMBER(int, record, field));
    case FIELD_NUMBER:
        return field->omit_zero && MEMBER(double, record, field) == 0
                   ? json_null()
                   : json_real_or_null(MEMBER(double, record, field));
    case FIELD_FLAG:
        return MEMBER(bool, record, field) ? json_true() : json_null();
    case FIELD_CHOICE:
        return json_string(field->choices[MEMBER(int, record, field)]);
    case FIELD_RECORD:
        return record_to_json(field->shape, MEMBER(void *, record, field));
    default:
        return list_to_json(field, record);
    }
}

json_t *record_to_json(const Shape *shape, const void *record) {
    if (!record)
        return json_null();
    json_t *object = json_object();
    for (const Field *field = shape->fields; field->key; field++) {
        g_autoptr(json_t) value = field_to_json(field, record);
        if (!json_is_null(value))
            json_object_set(object, field->key, value);
    }
    return object;
}

bool record_is_name(const char *text) {
    return record_is_name_within(text, RECORD_MAX_NAME_BYTES);
}

bool record_is_name_within(const char *text, int most_bytes) {
    if (!text || !*text || strlen(text) > (size_t)most_bytes || !g_utf8_validate(text, -1, NULL))
        return false;
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (g_unichar_iscntrl(g_utf8_get_char(at)))
            return false;
    return true;
}

static bool read_text(const json_t *value, char **text, GError **error) {
    if (!json_is_string(value) || json_string_length(value) > RECORD_MAX_TEXT_BYTES)
        return error_set(error, ERROR_INPUT, " must be a string of at most %d bytes",
                         RECORD_MAX_TEXT_BYTES);
    *text = g_strdup(json_string_value(value));
    return true;
}

static bool read_number(const json_t *value, double *number, GError **error) {
    *number = json_number_value(value);
    return (json_is_number(value) && *number >= 0) ||
           error_set(error, ERROR_INPUT, " must be a number that is not negative");
}

static bool read_count(const json_t *value, int *count, GError **error) {
    double number = json_number_value(value);
    if (!json_is_number(value) || number < 0 || number > G_MAXINT || number != floor(number))
        return error_set(error, ERROR_INPUT, " must be a whole number from 0 to %d", G_MAXINT);
    *count = (int)number;
    return true;
}

static bool read_choice(const json_t *value, const char *const *choices, int *choice,
                        GError **error) {
    for (*choice = 0; choices[*choice]; ++*choice)
        if (g_strcmp0(json_string_value(value), choices[*choice]) == 0)
            return true;
    g_autofree char *known = g_strjoinv(", ", (char **)choices);
    return error_set(error, ERROR_INPUT, " must be one of: %s", known);
}

static bool read_item(const Field *field, const json_t *value, void *record, GError **error) {
    if (field->type == FIELD_NUMBERS) {
        double number;
        return read_number(value, &number, error) &&
               g_array_append_val(MEMBER(GArray *, record, field), number);
    }
    void *item = NULL;
    if (field->shape)
        item = record_from_json(field->shape, value, error);
    else
        read_text(value, (char **)&item, error);
    if (item)
        g_ptr_array_add(MEMBER(GPtrArray *, record, field), item);
    return item != NULL;
}

static bool read_list(const Field *field, const json_t *list, void *record, GError **error) {
    if (!json_is_array(list) || json_array_size(list) > RECORD_MAX_ITEMS)
        return error_set(error, ERROR_INPUT, " must be a list of at most %d items",
                         RECORD_MAX_ITEMS);
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!read_item(field, json_array_get(list, i), record, error)) {
            g_prefix_error(error, "[%zu]", i);
            return false;
        }
    }
    return true;
}

static bool read_field(const Field *field, const json_t *value, void *record, GError **error) {
    if (!value || json_is_null(value))
        return !field->required || error_set(error, ERROR_INPUT, " is missing");
    int most_bytes = field->most_bytes ? field->most_bytes : RECORD_MAX_NAME_BYTES;
    switch (field->type) {
    case FIELD_NAME:
        if (!record_is_name_within(json_string_value(value), most_bytes))
            return error_set(error, ERROR_INPUT,
                             " must be a string of 1 to %d bytes without control characters",
                             most_bytes);
        G_GNUC_FALLTHROUGH;
    case FIELD_TEXT:
        return read_text(value, &MEMBER(char *, record, field), error);
    case FIELD_COUNT:
        return read_count(value, &MEMBER(int, record, field), error);
    case FIELD_NUMBER:
        return read_number(value, &MEMBER(double, record, field), error);
    case FIELD_FLAG:
        MEMBER(bool, record, field) = json_is_true(value);
        return json_is_boolean(value) || error_set(error, ERROR_INPUT, " must be true or false");
    case FIELD_CHOICE:
        return read_choice(value, field->choices, &MEMBER(int, record, field), error);
    case FIELD_RECORD:
        MEMBER(void *, record, field) = record_from_json(field->shape, value, error);
        return MEMBER(void *, record, field) != NULL;
    default:
        return read_list(field, value, record, error);
    }
}

void *record_from_json(const Shape *shape, const json_t *object, GError **error) {
    if (!json_is_object(object)) {
        error_set(error, ERROR_INPUT, " must be an object");
        return NULL;
    }
    void *record = record_new(shape);
    for (const Field *field = shape->fields; field->key; field++) {
        if (!read_field(field, json_object_get(object, field->key), record, error)) {
            g_prefix_error(error, ".%s", field->key);
            record_free(shape, record);
            return NULL;
        }
    }
    return record;
}

void *record_copy(const Shape *shape, const void *record) {
    g_autoptr(json_t) json = record_to_json(shape, record);
    return record_from_json(shape, json, NULL);
}

bool record_texts_equal(const GPtrArray *left, const GPtrArray *right) {
    bool same = left->len == right->len;
    for (guint i = 0; same && i < left->len; i++)
        same = strcmp(left->pdata[i], right->pdata[i]) == 0;
    return same;
}
