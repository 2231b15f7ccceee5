#include "runner/jdk/home.h"

char *home_launcher(const char *home) {
    return g_build_filename(home, "bin", "java", NULL);
}

static bool is_home(const char *folder) {
    g_autofree char *launcher = home_launcher(folder);
    return g_file_test(launcher, G_FILE_TEST_IS_REGULAR);
}

static char *home_at(const char *folder) {
    g_autofree char *in_prefix = g_build_filename(folder, "lib", "jvm", NULL);
    if (is_home(in_prefix))
        return g_steal_pointer(&in_prefix);
    return is_home(folder) ? g_strdup(folder) : NULL;
}

static char *only_subfolder(const char *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autofree char *only = NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (name[0] == '.' || !g_file_test(path, G_FILE_TEST_IS_DIR))
            continue;
        if (only)
            return NULL;
        only = g_steal_pointer(&path);
    }
    return g_steal_pointer(&only);
}

char *home_find(const char *folder) {
    char *home = home_at(folder);
    g_autofree char *inner = home ? NULL : only_subfolder(folder);
    return inner ? home_at(inner) : home;
}

char *home_in_cache(const char *folder, GError **error) {
    char *home = home_find(folder);
    if (!home) {
        g_autofree char *entry = g_path_get_dirname(folder);
        error_set(error, ERROR_FAILED, "the cached JDK has lost its bin/java; remove %s", entry);
    }
    return home;
}
