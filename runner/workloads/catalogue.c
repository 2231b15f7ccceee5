#include "runner/workloads/catalogue.h"

#include "runner/jdk/files.h"
#include "runner/jdk/hash.h"
#include "runner/system/folders.h"
#include "runner/workloads/compile.h"

#include <fnmatch.h>
#include <string.h>

#define MANIFEST "workloads.ini"

static bool is_source(const char *path) {
    return g_str_has_suffix(path, ".java") || g_str_has_suffix(path, ".c") ||
           g_str_has_suffix(path, ".h");
}

GPtrArray *catalogue_sources_in(const char *folder) {
    GPtrArray *paths = files_list(folder);
    for (guint i = paths->len; i-- > 0;)
        if (!is_source(paths->pdata[i]))
            g_ptr_array_remove_index_fast(paths, i);
    folders_sort(paths);
    return paths;
}

/* One hash of the sources' content and of `earlier`. */
static char *hash_sources(const GPtrArray *sources, const char *earlier, GError **error) {
    g_autoptr(GString) hashes = g_string_new(earlier);
    for (guint i = 0; i < sources->len; i++) {
        g_autofree char *hash = hash_file(sources->pdata[i], error);
        if (!hash)
            return NULL;
        g_string_append(hashes, hash);
    }
    return hash_text(hashes->str);
}

static bool load_family(const char *folder, const char *harness_hash, bool is_users,
                        GPtrArray *workloads, GError **error) {
    g_autofree char *manifest = g_build_filename(folder, MANIFEST, NULL);
    if (!g_file_test(manifest, G_FILE_TEST_EXISTS))
        return !is_users ||
               error_set(error, ERROR_INPUT,
                         "--workloads takes a folder that holds " MANIFEST ", and there is no %s",
                         manifest);
    g_autofree char *real = files_resolve(folder);
    g_autoptr(GPtrArray) sources = catalogue_sources_in(real);
    g_autofree char *hash = hash_sources(sources, harness_hash, error);
    g_autofree char *compiled =
        hash && is_users ? compile_workloads(folder, sources, hash, error) : NULL;
    return hash && (compiled || !is_users) &&
           workload_read_manifest(&(Family){manifest, hash, compiled}, workloads, error);
}

static bool load_families(const char *const *user_folders, GPtrArray *workloads, GError **error) {
    g_autofree char *root = folders_installed("workloads");
    g_autoptr(GPtrArray) installed = folders_list(root, error);
    if (!installed) {
        g_prefix_error(error, "tiperf is not completely installed: ");
        return false;
    }
    g_autofree char *harness = g_build_filename(root, "harness", NULL);
    g_autoptr(GPtrArray) harness_sources = catalogue_sources_in(harness);
    g_autofree char *harness_hash = hash_sources(harness_sources, "", error);
    bool loaded = harness_hash != NULL;
    for (guint i = 0; loaded && i < installed->len; i++)
        loaded = load_family(installed->pdata[i], harness_hash, false, workloads, error);
    for (const char *const *folder = user_folders; loaded && folder && *folder; folder++)
        loaded = load_family(*folder, harness_hash, true, workloads, error);
    return loaded;
}

bool catalogue_matches(const char *const *globs, const char *name) {
    for (const char *const *glob = globs; glob && *glob; glob++)
        if (fnmatch(*glob, name, FNM_CASEFOLD) == 0)
            return true;
    return !globs;
}

const Workload *catalogue_find(const GPtrArray *catalogue, const char *name) {
    for (guint i = 0; i < catalogue->len; i++)
        if (strcmp(((const Workload *)catalogue->pdata[i])->name, name) == 0)
            return catalogue->pdata[i];
    return NULL;
}

static bool link_baseline(const GPtrArray *catalogue, Workload *workload, GError **error) {
    const Workload *baseline = workload->baseline =
        catalogue_find(catalogue, workload->baseline_name);
    if (!baseline || baseline == workload)
        return error_set(error, ERROR_INPUT, "%s: [%s] baseline: there is no other workload \"%s\"",
                         workload->manifest, workload->name, workload->baseline_name);
    if (baseline->sizes->len != workload->sizes->len ||
        memcmp(baseline->sizes->data, workload->sizes->data, workload->sizes->len * sizeof(int)) !=
            0)
        return error_set(error, ERROR_INPUT, "%s: [%s] baseline: %s has other sizes",
                         workload->manifest, workload->name, baseline->name);
    g_autofree char *both = g_strconcat(workload->definition, baseline->definition, NULL);
    g_free(workload->definition);
    workload->definition = hash_text(both);
    return true;
}

/* tiperf's own workloads name all of JVMTI that can be measured. */
static bool check_names(const GPtrArray *catalogue, const Workload *workload, const char *key,
                        size_t offset, GError **error) {
    for (char **name = G_STRUCT_MEMBER(GStrv, workload, offset); *name; name++) {
        bool known =
            g_strv_contains((const char *[]){"SetSystemProperty", "DataDumpRequest", NULL}, *name);
        for (guint i = 0; i < catalogue->len && !known; i++) {
            const Workload *own = catalogue->pdata[i];
            known = !own->compiled &&
                    g_strv_contains(G_STRUCT_MEMBER(const char **, own, offset), *name);
        }
        if (!known)
            return error_set(error, ERROR_INPUT,
                             "%s: [%s] %s: JVMTI has no \"%s\"; spell it as the specification does",
                             workload->manifest, workload->name, key, *name);
    }
    return true;
}

static bool check_users_names(const GPtrArray *catalogue, const Workload *workload,
                              GError **error) {
    return check_names(catalogue, workload, "functions", offsetof(Workload, functions), error) &&
           check_names(catalogue, workload, "events", offsetof(Workload, events), error) &&
           check_names(catalogue, workload, "capabilities", offsetof(Workload, capabilities),
                       error);
}

GPtrArray *catalogue_load(const char *const *user_folders, GError **error) {
    g_autoptr(GPtrArray) catalogue = g_ptr_array_new_with_free_func((GDestroyNotify)workload_free);
    if (!load_families(user_folders, catalogue, error))
        return NULL;
    for (guint i = 0; i < catalogue->len; i++) {
        Workload *workload = catalogue->pdata[i];
        const Workload *first = catalogue_find(catalogue, workload->name);
        if (first != workload) {
            error_set(error, ERROR_INPUT, "%s: [%s] is taken by %s; choose another name",
                      workload->manifest, workload->name, first->manifest);
            return NULL;
        }
        if (workload->compiled && !check_users_names(catalogue, workload, error))
            return NULL;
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
