#include "runner/reproducer/sources.h"

#include "runner/jdk/files.h"
#include "runner/system/folders.h"
#include "runner/workloads/catalogue.h"

#include <string.h>

typedef struct {
    GHashTable *unused; /* the paths of tiperf's classes that are not copied yet, by name */
    GString *mentions;  /* the Java that is copied */
} Copying;

static bool copy_file(Copying *copying, const char *from, const char *folder, const char *name,
                      GError **error) {
    g_autofree char *to = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(to);
    g_autofree char *text = NULL;
    gsize length;
    if (!g_file_get_contents(from, &text, &length, error))
        return false;
    if (g_str_has_suffix(from, ".java"))
        g_string_append(g_string_append_c(copying->mentions, ' '), text);
    return (g_mkdir_with_parents(parent, 0777) == 0 || files_fail("create", parent, error)) &&
           g_file_set_contents_full(to, text, (gssize)length, G_FILE_SET_CONTENTS_NONE,
                                    files_is_script(from) ? 0777 : 0666, error);
}

static bool copy_files(Copying *copying, const GPtrArray *paths, const char *root,
                       const char *folder, GError **error) {
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
            !copy_file(copying, path, folder, files_below(root, path), error))
            return false;
    }
    return true;
}

static GHashTable *installed_classes(void) {
    GHashTable *classes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree char *root = folders_installed("workloads");
    g_autoptr(GPtrArray) paths = files_list(root);
    for (guint i = 0; i < paths->len; i++) {
        if (!g_str_has_suffix(paths->pdata[i], ".java"))
            continue;
        char *name = g_path_get_basename(paths->pdata[i]);
        *strrchr(name, '.') = '\0';
        g_hash_table_insert(classes, name, g_strdup(paths->pdata[i]));
    }
    return classes;
}

/* Each copy lengthens the text that is being read, so this reaches what the copies mention too. */
static bool copy_mentioned(Copying *copying, const char *folder, GError **error) {
    for (size_t at = 0; at < copying->mentions->len; at++) {
        const char *start = copying->mentions->str + at;
        size_t length = strspn(start, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_");
        at += length;
        g_autofree char *word = g_strndup(start, length);
        const char *path = g_hash_table_lookup(copying->unused, word);
        if (path && !copy_file(copying, path, folder, strrchr(path, '/'), error))
            return false;
        g_hash_table_remove(copying->unused, word);
    }
    return true;
}

bool sources_copy(const Workload *workload, const char *folder, GError **error) {
    g_autoptr(GHashTable) unused = installed_classes();
    g_autoptr(GString) mentions = g_string_new(NULL);
    g_string_printf(mentions, "%s %s", workload->class_name, workload->argument);
    Copying copying = {unused, mentions};
    g_autofree char *kit = folders_installed("reproducer");
    g_autoptr(GPtrArray) kit_files = files_list(kit);
    g_autofree char *own = g_build_filename(folder, "src", NULL);
    g_autofree char *borrowed = g_build_filename(own, "tiperf", NULL);
    if (kit_files->len < 2)
        return error_set(error, ERROR_FAILED, "tiperf is not completely installed: it lacks %s",
                         kit);
    if (workload->compiled) {
        g_autofree char *family = g_path_get_dirname(workload->manifest);
        g_autofree char *real = files_resolve(family);
        g_autoptr(GPtrArray) sources = catalogue_sources_in(real);
        if (!copy_files(&copying, sources, real, own, error))
            return false;
    }
    return copy_files(&copying, kit_files, kit, folder, error) &&
           copy_mentioned(&copying, borrowed, error);
}
