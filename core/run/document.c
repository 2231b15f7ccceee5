#include "core/run/document.h"

#include "core/byte_order_mark.h"
#include "core/run/bulk.h"
#include "core/run/check.h"

#include <string.h>

char document_first_character(const char *text, size_t length) {
    for (size_t i = byte_order_mark_length(text, length); i < length; i++)
        if (!g_ascii_isspace(text[i]))
            return text[i];
    return 0;
}

json_t *document_parse_json(const char *text, size_t length, GError **error) {
    if (!bulk_check(text, length, error))
        return NULL;
    size_t skipped = byte_order_mark_length(text, length);
    json_error_t problem;
    json_t *json = json_loadb(text + skipped, length - skipped, JSON_REJECT_DUPLICATES, &problem);
    if (!json) {
        g_autofree char *cause = g_utf8_make_valid(problem.text, -1);
        error_set(error, ERROR_INPUT, "not JSON in UTF-8: %s at line %d, column %d", cause,
                  problem.line, problem.column);
    }
    return json;
}

static json_t *parse_within_limit(const char *text, size_t length, GError **error) {
    if (length > DOCUMENT_MAX_BYTES) {
        error_set(error, ERROR_INPUT, "a run document holds at most %d MiB",
                  DOCUMENT_MAX_BYTES >> 20);
        return NULL;
    }
    return document_parse_json(text, length, error);
}

static Run *read_run(const json_t *json, GError **error) {
    double format = json_number_value(json_object_get(json, "format"));
    if (format != RUN_FORMAT) {
        if (format > RUN_FORMAT)
            error_set(error, ERROR_INPUT,
                      "the run has format %g and this tiperf reads format %d; upgrade it", format,
                      RUN_FORMAT);
        else
            error_set(error, ERROR_INPUT,
                      "not a run document, since it has no number as its \"format\"; "
                      "tiperf writes one with --json FILE");
        return NULL;
    }
    g_autoptr(Run) run = record_from_json(&run_shape, json, error);
    if (!run) {
        g_prefix_error(error, "run");
        return NULL;
    }
    return check_document(run, error) ? g_steal_pointer(&run) : NULL;
}

Run *document_parse(const char *text, size_t length, GError **error) {
    g_autoptr(json_t) json = parse_within_limit(text, length, error);
    return json ? read_run(json, error) : NULL;
}

Run *document_parse_saved(const char *text, size_t length, GError **error) {
    g_autoptr(json_t) json = parse_within_limit(text, length, error);
    const json_t *runs = json_object_get(json, "runs");
    size_t count = json_array_size(runs);
    return json ? read_run(count ? json_array_get(runs, count - 1) : json, error) : NULL;
}

json_t *document_to_json(const Run *run) {
    return record_to_json(&run_shape, run);
}

char *document_to_text(const Run *run) {
    g_autoptr(json_t) json = document_to_json(run);
    return json_dumps(json, JSON_COMPACT | JSON_MEASURED);
}
