#include "runner/workloads/catalogue.h"

#include "runner/jdk/hash.h"
#include "runner/system/folders.h"

#include <fnmatch.h>
#include <string.h>

#define MANIFEST "workloads.ini"

static bool append_source_hashes(const char *folder, GString *hashes, GError **error) {
    g_autoptr(GPtrArray) paths = folders_list(folder, error);
    for (guint i = 0; paths && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (!g_str_has_suffix(path, ".java") && !g_str_has_suffix(path, ".c"))
            continue;
        g_autofree char *hash = hash_file(path, error);
        if (!hash)
            return false;
        g_string_append(hashes, hash);
    }
    return paths != NULL;
}

static bool load_installed(GPtrArray *workloads, GError **error) {
    g_autofree char *root = folders_installed("workloads");
    g_autofree char *harness = g_build_filename(root, "harness", NULL);
    g_autoptr(GString) harness_hashes = g_string_new(NULL);
    if (!append_source_hashes(harness, harness_hashes, error)) {
        g_prefix_error(error, "tiperf is not completely installed: ");
        return false;
    }
    g_autoptr(GPtrArray) families = folders_list(root, error);
    for (guint i = 0; families && i < families->len; i++) {
        g_autofree char *manifest = g_build_filename(families->pdata[i], MANIFEST, NULL);
        g_autoptr(GString) hashes = g_string_new(harness_hashes->str);
        if (g_file_test(manifest, G_FILE_TEST_EXISTS) &&
            !(append_source_hashes(families->pdata[i], hashes, error) &&
              workload_read_manifest(manifest, hashes->str, workloads, error)))
            return false;
    }
    return families != NULL;
}

bool catalogue_matches(const char *const *globs, const char *name) {
    for (const char *const *glob = globs; glob && *glob; glob++)
        if (fnmatch(*glob, name, FNM_CASEFOLD) == 0)
            return true;
    return !globs;
}

static const Workload *find(const GPtrArray *catalogue, const char *name) {
    for (guint i = 0; i < catalogue->len; i++)
        if (strcmp(((const Workload *)catalogue->pdata[i])->name, name) == 0)
            return catalogue->pdata[i];
    return NULL;
}

static bool link_baseline(const GPtrArray *catalogue, Workload *workload, GError **error) {
    const Workload *baseline = workload->baseline = find(catalogue, workload->baseline_name);
    if (!baseline || baseline == workload)
        return error_set(error, ERROR_INPUT, "%s: [%s] baseline: there is no other workload \"%s\"",
                         workload->manifest, workload->name, workload->baseline_name);
    g_autofree char *both = g_strconcat(workload->definition, baseline->definition, NULL);
    g_free(workload->definition);
    workload->definition = hash_text(both);
    return true;
}

GPtrArray *catalogue_load(GError **error) {
    g_autoptr(GPtrArray) catalogue = g_ptr_array_new_with_free_func((GDestroyNotify)workload_free);
    if (!load_installed(catalogue, error))
        return NULL;
    for (guint i = 0; i < catalogue->len; i++) {
        Workload *workload = catalogue->pdata[i];
        const Workload *first = find(catalogue, workload->name);
        if (first != workload) {
            error_set(error, ERROR_INPUT, "%s: [%s] is taken by %s; choose another name",
                      workload->manifest, workload->name, first->manifest);
            return NULL;
        }
        if (workload->baseline_name && !link_baseline(catalogue, workload, error))
            return NULL;
    }
    return g_steal_pointer(&catalogue);
}

static bool is_in_suites(const Workload *workload, const char *const *suites) {
    for (const char *const *suite = suites; suite && *suite; suite++)
        for (char **own = workload->suites; *own; own++)
            if (g_ascii_strcasecmp(*suite, *own) == 0)
                return true;
    return !suites;
}

static GPtrArray *filter(const GPtrArray *catalogue, const char *const *globs,
                         const char *const *suites) {
    GPtrArray *chosen = g_ptr_array_new();
    for (guint i = 0; i < catalogue->len; i++) {
        Workload *workload = catalogue->pdata[i];
        if (catalogue_matches(globs, workload->name) && is_in_suites(workload, suites))
            g_ptr_array_add(chosen, workload);
    }
    return chosen;
}

GPtrArray *catalogue_select(const GPtrArray *catalogue, const char *const *globs,
                            const char *const *suites, GError **error) {
    for (const char *const *suite = suites; suite && *suite; suite++) {
        g_autoptr(GPtrArray) members = filter(catalogue, NULL, (const char *[]){*suite, NULL});
        if (!members->len) {
            error_set(error, ERROR_INPUT, "there is no suite \"%s\"; `tiperf list` shows them",
                      *suite);
            return NULL;
        }
    }
    for (const char *const *glob = globs; glob && *glob; glob++) {
        g_autoptr(GPtrArray) matches = filter(catalogue, (const char *[]){*glob, NULL}, suites);
        if (!matches->len) {
            error_set(error, ERROR_INPUT,
                      "--only '%s' matches no workload%s; `tiperf list` shows their names", *glob,
                      suites ? " in that suite" : "");
            return NULL;
        }
    }
    return filter(catalogue, globs, suites);
}
