#include "core/jmh/name.h"

#include "core/run/secrets.h"

#include <string.h>

enum {
    NAME_DIGEST_DIGITS = 16,
    /* Enough to tell a benchmark's values apart, and too few to confirm a guess at one. */
    SECRET_DIGEST_DIGITS = 4,
};

static void append_digest(GString *text, const char *of, int digits) {
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, of, -1);
    g_string_append_printf(text, "~%.*s", digits, digest);
}

/* JMH's JSON drops control characters, and its CSV cannot tell an empty value from none. */
static char *printable(const char *text) {
    GString *kept = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (!g_unichar_iscntrl(g_utf8_get_char(at)))
            g_string_append_unichar(kept, g_utf8_get_char(at));
    return g_string_free(kept, false);
}

/* Quotes what could pass for the end of a value, so that no two benchmarks get one name. */
static void append_word(GString *name, const char *word) {
    if (!strpbrk(word, " =(") && *word != '"') {
        g_string_append(name, word);
        return;
    }
    g_autoptr(json_t) string = json_string(word);
    g_autofree char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    g_string_append(name, quoted);
}

static void append_parameter(GString *name, const char *raw_key, const json_t *json) {
    g_autofree char *literal = json_is_string(json) ? NULL : json_dumps(json, JSON_ENCODE_ANY);
    g_autofree char *value = printable(literal ? literal : json_string_value(json));
    g_autofree char *key = printable(raw_key);
    if (!*value)
        return;
    g_autofree char *shown = secrets_remove_from_parameter(key, value);
    g_string_append_c(name, ' ');
    append_word(name, key);
    g_string_append_c(name, '=');
    append_word(name, shown);
    if (strcmp(shown, value) != 0)
        append_digest(name, value, SECRET_DIGEST_DIGITS);
}

static void append_parameters(GString *name, const json_t *parameters) {
    g_autoptr(GList) keys = NULL;
    const char *key;
    const json_t *value;
    json_object_foreach((json_t *)parameters, key, value) keys = g_list_prepend(keys, (char *)key);
    keys = g_list_sort(keys, (GCompareFunc)strcmp);
    for (const GList *item = keys; item; item = item->next)
        append_parameter(name, item->data, json_object_get(parameters, item->data));
}

/* The average time on one thread is what tiperf's own workloads measure, so it goes unsaid. */
static void append_setting(GString *name, const JmhResult *result) {
    if (result->threads > 1)
        g_string_append_printf(name, " (%s, %.0f threads)", result->mode, result->threads);
    else if (strcmp(result->mode, "avgt") != 0)
        g_string_append_printf(name, " (%s)", result->mode);
}

static void shorten(GString *name) {
    g_autofree char *whole = g_strdup(name->str);
    const char *end;
    g_utf8_validate(whole, RUN_MAX_WORKLOAD_BYTES - NAME_DIGEST_DIGITS - 1, &end);
    g_string_truncate(name, end - whole);
    append_digest(name, whole, NAME_DIGEST_DIGITS);
}

char *jmh_name(const JmhResult *result) {
    g_autofree char *benchmark = printable(result->benchmark);
    GString *name = g_string_new(benchmark);
    append_parameters(name, result->parameters);
    append_setting(name, result);
    if (name->len > RUN_MAX_WORKLOAD_BYTES)
        shorten(name);
    return g_string_free(name, false);
}
