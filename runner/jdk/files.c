#include "runner/jdk/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SCRIPT_BYTES = 4 << 20 };

char *files_resolve(const char *path) {
    char resolved[PATH_MAX];
    return g_strdup(realpath(path, resolved));
}

const char *files_below(const char *folder, const char *path) {
    if (!g_str_has_prefix(path, folder))
        return NULL;
    const char *rest = path + strlen(folder);
    return *rest == '\0' || *rest == '/' ? rest : NULL;
}

bool files_stays_inside(const char *path) {
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    return !g_path_is_absolute(path) && !g_strv_contains((const char *const *)parts, "..");
}

GPtrArray *files_list(const char *root) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(root));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GDir) folder =
            g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));)
            if (!g_str_equal(name, ".git"))
                g_ptr_array_add(paths, g_build_filename(path, name, NULL));
    }
    return paths;
}

bool files_is_script(const char *path) {
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    char start[2];
    struct stat status;
    bool script = fstat(fileno(file), &status) == 0 && status.st_size <= MAX_SCRIPT_BYTES &&
                  fread(start, sizeof start, 1, file) == 1 && memcmp(start, "#!", 2) == 0;
    fclose(file);
    return script;
}

GString *files_read_moved(const char *script, const char *from, const char *to, GError **error) {
    g_autofree char *bytes = NULL;
    gsize length = 0;
    if (!g_file_get_contents(script, &bytes, &length, NULL)) {
        files_fail("read", script, error);
        return NULL;
    }
    GString *text = g_string_new_len(bytes, (gssize)length);
    g_string_replace(text, from, to, 0);
    return text;
}

bool files_write(const char *path, const char *bytes, gssize length, GError **error) {
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents(path, bytes, length, &cause) ||
           error_set(error, ERROR_FAILED, "%s", cause->message);
}

bool files_fail(const char *verb, const char *path, GError **error) {
    return error_set(error, ERROR_FAILED, "cannot %s %s: %s", verb, path, g_strerror(errno));
}
