#include "runner/workloads/manifest.h"

#include <string.h>

enum { MAX_SIZES = 20, MAX_VALUE_BYTES = 8192 };

typedef bool Reader(const char *value, void *member, GError **error);

static bool read_text(const char *value, void *member, G_GNUC_UNUSED GError **error) {
    *(char **)member = g_strdup(value);
    return true;
}

static GStrv split(const char *value, const char *separators) {
    g_auto(GStrv) pieces = g_strsplit_set(value, separators, -1);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (char **piece = pieces; *piece; piece++)
        if (**piece)
            g_strv_builder_add(words, *piece);
    return g_strv_builder_end(words);
}

static bool read_names(const char *value, void *member, G_GNUC_UNUSED GError **error) {
    *(GStrv *)member = split(value, " \t,;");
    return true;
}

static bool read_arguments(const char *value, void *member, G_GNUC_UNUSED GError **error) {
    *(GStrv *)member = split(value, " \t");
    return true;
}

static bool read_count(const char *value, void *member, GError **error) {
    guint64 count;
    if (!g_ascii_string_to_unsigned(value, 10, 1, G_MAXINT, &count, NULL))
        return error_set(error, ERROR_INPUT, "\"%s\" is not a whole number above 0", value);
    *(int *)member = (int)count;
    return true;
}

static bool read_number(const char *value, void *member, GError **error) {
    char *end;
    double number = *(double *)member = g_ascii_strtod(value, &end);
    return (!*end && number > 0 && number <= 1e5) ||
           error_set(error, ERROR_INPUT, "\"%s\" is not a number above 0 and up to 100000", value);
}

static bool read_either(const char *value, const char *no, const char *yes, bool *flag,
                        GError **error) {
    *flag = g_ascii_strcasecmp(value, yes) == 0;
    return *flag || g_ascii_strcasecmp(value, no) == 0 ||
           error_set(error, ERROR_INPUT, "\"%s\" is neither %s nor %s", value, no, yes);
}

static bool read_flag(const char *value, void *member, GError **error) {
    return read_either(value, "false", "true", member, error);
}

static bool read_threads(const char *value, void *member, GError **error) {
    return read_either(value, "one", "many", member, error);
}

static bool read_clock(const char *value, void *member, GError **error) {
    return read_either(value, "elapsed", "cpu", member, error);
}

static bool read_sizes(const char *value, void *member, GError **error) {
    GArray *sizes = *(GArray **)member;
    g_auto(GStrv) words = split(value, " \t,;");
    for (char **word = words; *word; word++) {
        int size = 0;
        if (!read_count(*word, &size, error))
            return false;
        if (sizes->len == MAX_SIZES ||
            (sizes->len && size <= g_array_index(sizes, int, sizes->len - 1)))
            return error_set(error, ERROR_INPUT, "give at most %d sizes, rising", MAX_SIZES);
        g_array_append_val(sizes, size);
    }
    return true;
}

static const struct {
    const char *name;
    size_t offset;
    Reader *read;
    const char *otherwise;
} keys[] = {
    {"description", offsetof(Workload, description), read_text, ""},
    {"class", offsetof(Workload, class_name), read_text},
    {"argument", offsetof(Workload, argument), read_text, ""},
    {"functions", offsetof(Workload, functions), read_names, ""},
    {"events", offsetof(Workload, events), read_names, ""},
    {"capabilities", offsetof(Workload, capabilities), read_names, ""},
    {"jvm_arguments", offsetof(Workload, jvm_arguments), read_arguments, ""},
    {"axis", offsetof(Workload, axis), read_text},
    {"sizes", offsetof(Workload, sizes), read_sizes},
    {"count_size", offsetof(Workload, count_size), read_count},
    {"jdk", offsetof(Workload, jdk), read_count},
    {"threads", offsetof(Workload, many_threads), read_threads},
    {"memory", offsetof(Workload, memory), read_flag},
    {"parallel", offsetof(Workload, parallel), read_flag},
    {"jvmti", offsetof(Workload, jvmti), read_flag},
    {"resident", offsetof(Workload, resident), read_flag},
    {"clock", offsetof(Workload, cpu_clock), read_clock},
    {"shared", offsetof(Workload, shared), read_flag},
    {"suites", offsetof(Workload, suites), read_names, ""},
    {"baseline", offsetof(Workload, baseline_name), read_text},
    {"slice_ms", offsetof(Workload, slice_ms), read_number, "0.15"},
    {"warm_ms", offsetof(Workload, warm_ms), read_number, "10"},
    {"threshold", offsetof(Workload, threshold_percent), read_number},
};

bool manifest_check_keys(GKeyFile *manifest, const char *section, GError **error) {
    g_auto(GStrv) given = g_key_file_get_keys(manifest, section, NULL, NULL);
    for (char **name = given; *name; name++) {
        bool known = false;
        for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
            known |= strcmp(*name, keys[i].name) == 0;
        if (!known)
            return error_set(error, ERROR_INPUT, "%s: there is no such key", *name);
    }
    return true;
}

bool manifest_read_keys(GKeyFile *manifest, Workload *workload, GString *definition,
                        GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *given = g_key_file_get_value(manifest, workload->name, keys[i].name, NULL);
        if (!given)
            given = g_key_file_get_value(manifest, MANIFEST_DEFAULTS, keys[i].name, NULL);
        const char *value = given && *g_strstrip(given) ? given : keys[i].otherwise;
        if (value && strlen(value) > MAX_VALUE_BYTES)
            return error_set(error, ERROR_INPUT, "%s: a value holds at most %d bytes", keys[i].name,
                             MAX_VALUE_BYTES);
        if (value && !keys[i].read(value, (char *)workload + keys[i].offset, error)) {
            g_prefix_error(error, "%s: ", keys[i].name);
            return false;
        }
        if (value &&
            !g_strv_contains((const char *[]){"description", "suites", NULL}, keys[i].name))
            g_string_append_printf(definition, "\n%s=%s", keys[i].name, value);
    }
    return true;
}

void manifest_free_values(Workload *workload) {
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        void *member = (char *)workload + keys[i].offset;
        if (keys[i].read == read_text)
            g_free(*(char **)member);
        else if (keys[i].read == read_names || keys[i].read == read_arguments)
            g_strfreev(*(GStrv *)member);
    }
}
