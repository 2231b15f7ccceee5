#include "runner/workloads/workload.h"

#include "core/run/record.h"
#include "runner/jdk/hash.h"
#include "runner/system/folders.h"
#include "runner/system/ini.h"

#include <string.h>

/* The section whose keys apply to every workload of its file that does not set them. */
#define DEFAULTS "*"

enum { MAX_SIZES = 20, MAX_COMMAND_BYTES = 900, MAX_VALUE_BYTES = 8192, MAX_WORKLOADS = 1000 };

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

static bool check_keys_are_known(GKeyFile *manifest, const char *section, GError **error) {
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

static bool read_keys(GKeyFile *manifest, Workload *workload, GString *definition, GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *given = g_key_file_get_value(manifest, workload->name, keys[i].name, NULL);
        if (!given)
            given = g_key_file_get_value(manifest, DEFAULTS, keys[i].name, NULL);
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

/* A user's manifest may also name one of tiperf's own classes. */
static bool has_class(const Workload *workload) {
    g_autofree char *name = g_strdelimit(g_strdup(workload->class_name), ".", '/');
    g_autofree char *installed = folders_installed("classes");
    g_autofree char *own = g_strconcat(workload->compiled, "/", name, ".class", NULL);
    g_autofree char *ours = g_strconcat(installed, "/", name, ".class", NULL);
    return g_file_test(own, G_FILE_TEST_EXISTS) || g_file_test(ours, G_FILE_TEST_EXISTS);
}

static bool complete(Workload *workload, GError **error) {
    if (!workload->class_name)
        return error_set(error, ERROR_INPUT, "class: name the workload's Java class");
    if (workload->compiled && !has_class(workload))
        return error_set(error, ERROR_INPUT, "class: the folder's sources define no %s",
                         workload->class_name);
    if (strlen(workload->class_name) + strlen(workload->argument) > MAX_COMMAND_BYTES)
        return error_set(error, ERROR_INPUT, "argument: with the class, it may hold %d bytes",
                         MAX_COMMAND_BYTES);
    if (!workload->axis != !workload->sizes->len)
        return error_set(error, ERROR_INPUT, "axis and sizes: give both or neither");
    if (workload->axis && !record_is_name(workload->axis))
        return error_set(error, ERROR_INPUT,
                         "axis: give up to %d bytes, without a tab or other control character",
                         RECORD_MAX_NAME_BYTES);
    if (!workload->sizes->len)
        g_array_append_vals(workload->sizes, &(int){0}, 1);
    int smallest = g_array_index(workload->sizes, int, 0);
    if (workload->count_size > smallest)
        return error_set(error, ERROR_INPUT, "count_size: it may not exceed the smallest size");
    if (!workload->count_size)
        workload->count_size = smallest;
    workload->jvmti |= *workload->functions || *workload->events || *workload->capabilities;
    g_autofree char *capabilities = g_strjoinv(",", workload->capabilities);
    g_autofree char *arguments = g_strjoinv(" ", workload->jvm_arguments);
    workload->jvm_kind = g_strdup_printf("%d %s %s %s", workload->jvmti, capabilities, arguments,
                                         workload->compiled ? workload->compiled : "");
    return true;
}

static Workload *read_section(GKeyFile *manifest, const char *section, const Family *family,
                              GError **error) {
    g_autoptr(Workload) workload = g_new0(Workload, 1);
    workload->name = g_strdup(section);
    workload->sizes = g_array_new(false, false, sizeof(int));
    workload->manifest = g_strdup(family->manifest);
    workload->compiled = g_strdup(family->compiled);
    g_autoptr(GString) definition = g_string_new(family->sources);
    if (!read_keys(manifest, workload, definition, error) || !complete(workload, error))
        return NULL;
    if (family->compiled) {
        GStrv suites = workload->suites;
        g_autoptr(GStrvBuilder) more = g_strv_builder_new();
        g_strv_builder_addv(more, (const char **)suites);
        g_strv_builder_add(more, WORKLOAD_USERS_SUITE);
        workload->suites = g_strv_builder_end(more);
        g_strfreev(suites);
    }
    workload->definition = hash_text(definition->str);
    return g_steal_pointer(&workload);
}

bool workload_read_manifest(const Family *family, GPtrArray *workloads, GError **error) {
    g_autoptr(GKeyFile) manifest = ini_read(family->manifest, error);
    if (!manifest)
        return false;
    guint known = workloads->len;
    g_auto(GStrv) sections = g_key_file_get_groups(manifest, NULL);
    for (char **section = sections; *section; section++) {
        g_autoptr(GError) cause = NULL;
        if (check_keys_are_known(manifest, *section, &cause) && strcmp(*section, DEFAULTS) != 0) {
            Workload *workload = read_section(manifest, *section, family, &cause);
            if (workload)
                g_ptr_array_add(workloads, workload);
        }
        if (!cause && workloads->len - known > MAX_WORKLOADS)
            error_set(&cause, ERROR_INPUT,
                      "a manifest holds at most %d workloads; split the folder", MAX_WORKLOADS);
        if (cause)
            return error_set(error, ERROR_INPUT, "%s: [%s] %s", family->manifest, *section,
                             cause->message);
    }
    return workloads->len > known ||
           error_set(error, ERROR_INPUT,
                     "%s has no workload; each is a [name] with a class= below it",
                     family->manifest);
}

bool workload_has_metric(const Workload *workload, Metric metric) {
    const bool applies[METRIC_COUNT] = {
        [METRIC_TIME] = true,
        [METRIC_INSTRUCTIONS] = !workload->many_threads,
        [METRIC_GROWTH] = workload->sizes->len > 1,
        [METRIC_OVERHEAD] = workload->baseline != NULL,
        [METRIC_MEMORY] = workload->memory || workload->resident,
    };
    return applies[metric];
}

void workload_free(Workload *workload) {
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        void *member = (char *)workload + keys[i].offset;
        if (keys[i].read == read_text)
            g_free(*(char **)member);
        else if (keys[i].read == read_names || keys[i].read == read_arguments)
            g_strfreev(*(GStrv *)member);
    }
    g_array_unref(workload->sizes);
    g_free(workload->jvm_kind);
    g_free(workload->definition);
    g_free(workload->compiled);
    g_free(workload->manifest);
    g_free(workload->name);
    g_free(workload);
}
