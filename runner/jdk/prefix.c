#include "runner/jdk/prefix.h"

#include "core/json.h"
#include "runner/jdk/files.h"
#include "runner/jdk/hash.h"

json_t *prefix_read_package(const char *prefix) {
    g_autofree char *folder = g_build_filename(prefix, "conda-meta", NULL);
    g_autoptr(GPtrArray) paths = files_list(folder);
    for (guint i = 0; i < paths->len; i++)
        if (g_regex_match_simple("/openjdk-\\d[^/]*\\.json$", paths->pdata[i], G_REGEX_RAW, 0))
            return json_load_file(paths->pdata[i], 0, NULL);
    return NULL;
}

json_t *prefix_list_relocated(const char *java_home) {
    /* The home is lib/jvm in the prefix, or jre up to JDK 8. */
    g_autofree char *prefix =
        g_canonicalize_filename(g_str_has_suffix(java_home, "/jre") ? ".." : "../..", java_home);
    g_autoptr(json_t) package = prefix_read_package(prefix);
    const json_t *files = json_object_get(json_object_get(package, "paths_data"), "paths");
    json_t *relocated = json_object();
    for (size_t i = 0; i < json_array_size(files); i++) {
        json_t *file = json_array_get(files, i);
        const char *installed = json_text_at(file, "sha256_in_prefix");
        if (!installed || g_strcmp0(installed, json_text_at(file, "sha256")) == 0)
            continue;
        g_autofree char *path = g_build_filename(prefix, json_text_at(file, "_path"), NULL);
        json_object_set(relocated, path, file);
    }
    return relocated;
}

char *prefix_packaged_hash(const json_t *relocated, const char *path) {
    const json_t *file = json_object_get(relocated, path);
    g_autofree char *actual = file ? hash_file_sha256(path, NULL) : NULL;
    bool untouched = actual && g_str_equal(actual, json_text_at(file, "sha256_in_prefix"));
    return untouched ? g_strdup(json_text_at(file, "sha256")) : NULL;
}
