#include "runner/system/folders.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>

static char *own_folder(const char *root, const char *variable, const char *name, GError **error) {
    g_autofree char *path = g_build_filename(root, "tiperf", name, NULL);
    if (g_mkdir_with_parents(path, 0700) != 0) {
        error_set(error, ERROR_FAILED, "cannot create %s: %s; set %s to a folder you can write",
                  path, g_strerror(errno), variable);
        return NULL;
    }
    return g_canonicalize_filename(path, NULL);
}

char *folders_cache(const char *name, GError **error) {
    return own_folder(g_get_user_cache_dir(), "XDG_CACHE_HOME", name, error);
}

char *folders_state(const char *name, GError **error) {
    return own_folder(g_get_user_state_dir(), "XDG_STATE_HOME", name, error);
}

char *folders_installed(const char *name) {
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *relative = g_build_filename("../../lib/tiperf", name, NULL);
    return g_canonicalize_filename(relative, program);
}

static int compare_paths(const void *left, const void *right) {
    return g_strcmp0(*(char *const *)left, *(char *const *)right);
}

void folders_sort(GPtrArray *paths) {
    g_ptr_array_sort(paths, compare_paths);
}

GPtrArray *folders_list(const char *folder, GError **error) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, error);
    if (!entries)
        return NULL;
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(entries));)
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    folders_sort(paths);
    return paths;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int type, G_GNUC_UNUSED struct FTW *place) {
    return remove(path);
}

bool folders_remove(const char *path, GError **error) {
    enum { OPEN_FOLDERS = 32 };
    return nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT ||
           error_set(error, ERROR_FAILED, "cannot remove %s: %s", path, g_strerror(errno));
}
