#include "runner/workloads/workload.h"

#include "core/run/record.h"
#include "runner/jdk/hash.h"
#include "runner/system/folders.h"
#include "runner/system/ini.h"
#include "runner/workloads/manifest.h"

#include <string.h>

enum { MAX_COMMAND_BYTES = 900, MAX_WORKLOADS = 1000 };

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
    if (!manifest_read_keys(manifest, workload, definition, error) || !complete(workload, error))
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
        if (manifest_check_keys(manifest, *section, &cause) &&
            strcmp(*section, MANIFEST_DEFAULTS) != 0) {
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
    manifest_free_values(workload);
    g_array_unref(workload->sizes);
    g_free(workload->jvm_kind);
    g_free(workload->definition);
    g_free(workload->compiled);
    g_free(workload->manifest);
    g_free(workload->name);
    g_free(workload);
}
