#include "server/http/body.h"

#include "core/run/document.h"

json_t *body_parse(const Request *request, GError **error) {
    g_autoptr(json_t) json = document_parse_json(request->body->str, request->body->len, error);
    if (!json || json_is_object(json))
        return g_steal_pointer(&json);
    error_set(error, ERROR_INPUT, "the body must be a JSON object");
    return NULL;
}

bool body_name(const json_t *object, const char *key, const char **name, GError **error) {
    *name = json_text_at(object, key);
    return record_is_name(*name) ||
           error_set(error, ERROR_INPUT, "%s must be a string of 1 to %d bytes on one line", key,
                     RECORD_MAX_NAME_BYTES);
}

static const json_t *field(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

bool body_text(const json_t *object, const char *key, size_t most, const char **text,
               GError **error) {
    const json_t *value = field(object, key);
    if (!value)
        return true;
    *text = json_string_value(value);
    return (*text && json_string_length(value) <= most) ||
           error_set(error, ERROR_INPUT, "%s must be a string of at most %zu bytes", key, most);
}

bool body_number(const json_t *object, const char *key, gint64 least, gint64 most, gint64 *number,
                 GError **error) {
    const json_t *value = field(object, key);
    if (!value)
        return true;
    double real = json_number_value(value);
    if (!json_is_number(value) || real < (double)least || real > (double)most ||
        real != floor(real))
        return error_set(error, ERROR_INPUT,
                         "%s must be a whole number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT,
                         key, least, most);
    *number = (gint64)real;
    return true;
}
