#include "core/run/bulk.h"

/* What jansson 2.14 and malloc take for each, with the room that their tables keep for growth. */
enum { OBJECT_BYTES = 224, LIST_BYTES = 128, STRING_BYTES = 96, ITEM_BYTES = 48 };

/* Returns the closing quote, or the end. */
static const char *skip_string(const char *at, const char *end) {
    while (++at < end && *at != '"')
        at += *at == '\\' && at + 1 < end;
    return at;
}

bool bulk_check(const char *text, size_t length, GError **error) {
    size_t bytes = 0;
    int depth = 0;
    for (const char *at = text, *end = text + length; at < end; at += at < end) {
        if (*at == '"') {
            const char *start = at;
            at = skip_string(at, end);
            bytes += STRING_BYTES + (size_t)(at - start);
        } else if (*at == ',') {
            bytes += ITEM_BYTES;
        } else if (*at == '{' || *at == '[') {
            bytes += ITEM_BYTES + (*at == '{' ? OBJECT_BYTES : LIST_BYTES);
            if (++depth > BULK_MAX_DEPTH)
                return error_set(error, ERROR_INPUT, "JSON may be nested at most %d deep",
                                 BULK_MAX_DEPTH);
        } else if ((*at == '}' || *at == ']') && --depth <= 0) {
            break;
        }
        if (bytes > BULK_MAX_BYTES)
            return error_set(
                error, ERROR_INPUT,
                "the JSON has too many values: parsed, it would take more than %d MiB; split it",
                BULK_MAX_BYTES >> 20);
    }
    return true;
}
