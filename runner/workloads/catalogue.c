#include "runner/workloads/catalogue.h"

#include "runner/jdk/hash.h"
#include "runner/system/folders.h"

#include <fnmatch.h>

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

static const char *name_at(const GPtrArray *workloads, guint index) {
    return ((const Workload *)workloads->pdata[index])->name;
}

static bool matches_any_workload(const char *glob, const GPtrArray *workloads) {
    for (guint i = 0; i < workloads->len; i++)
        if (catalogue_matches((const char *[]){glob, NULL}, name_at(workloads, i)))
            return true;
    return false;
}

GPtrArray *catalogue_select(const char *const *globs, GError **error) {
    g_autoptr(GPtrArray) workloads = g_ptr_array_new_with_free_func((GDestroyNotify)workload_free);
    if (!load_installed(workloads, error))
        return NULL;
    for (const char *const *glob = globs; glob && *glob; glob++) {
        if (!matches_any_workload(*glob, workloads)) {
            error_set(error, ERROR_INPUT,
                      "--only '%s' matches no workload; `tiperf list` shows their names", *glob);
            return NULL;
        }
    }
    for (guint i = workloads->len; i-- > 0;)
        if (!catalogue_matches(globs, name_at(workloads, i)))
            g_ptr_array_remove_index(workloads, i);
    return g_steal_pointer(&workloads);
}
