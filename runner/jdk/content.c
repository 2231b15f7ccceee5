#include "runner/jdk/content.h"

#include "runner/jdk/files.h"
#include "runner/jdk/hash.h"
#include "runner/jdk/home.h"
#include "runner/jdk/memo.h"
#include "runner/jdk/prefix.h"

typedef struct {
    GHashTable *files; /* a set of paths without links */
    json_t *stamps;
    const char *root;
    const json_t *relocated;
    const Sandbox *sandbox;
} Content;

static void add(Content *content, const char *path) {
    memo_stamp(content->stamps, path);
    bool readable =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) && sandbox_shows(content->sandbox, path);
    char *real = readable ? files_resolve(path) : NULL;
    if (real)
        g_hash_table_add(content->files, real);
}

/* Classes lie in `modules`, in jars before JDK 9, and one to a file in an exploded image. */
static bool is_code(const char *path) {
    return g_str_has_suffix(path, ".so") || g_str_has_suffix(path, "/modules") ||
           g_str_has_suffix(path, ".jar") || g_str_has_suffix(path, ".class");
}

static void add_below(Content *content, const char *folder, const char *name, bool only_code) {
    g_autofree char *start = g_build_filename(folder, name, NULL);
    g_autofree char *real = files_resolve(start);
    g_autoptr(GPtrArray) paths = files_list(real ? real : start);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (!only_code || is_code(path) || g_file_test(path, G_FILE_TEST_IS_DIR))
            add(content, path);
    }
}

static bool is_system_library(const char *path) {
    return g_regex_match_simple("^(/usr)?/lib(64)?/([^/]+-linux-[^/]+/)?[^/]+$", path, G_REGEX_RAW,
                                0);
}

/* Scripts and relocated files spell out the folder that they lie in. */
static char *hash_anywhere(const Content *content, const char *path, GError **error) {
    char *packaged = prefix_packaged_hash(content->relocated, path);
    if (packaged)
        return packaged;
    if (!files_is_script(path))
        return hash_file(path, error);
    g_autoptr(GString) text = files_read_moved(path, content->root, "", error);
    return text ? hash_bytes(text->str, text->len) : NULL;
}

static int compare_texts(const void *a, const void *b) {
    return g_strcmp0(*(char *const *)a, *(char *const *)b);
}

static char *hash_all(const Content *content, GError **error) {
    GHashTable *files = content->files;
    g_autofree const char **paths = (const char **)g_hash_table_get_keys_as_array(files, NULL);
    guint count = g_hash_table_size(files);
    g_auto(GStrv) hashes = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++) {
        hashes[i] = hash_anywhere(content, paths[i], error);
        if (!hashes[i])
            return NULL;
    }
    qsort(hashes, count, sizeof *hashes, compare_texts);
    g_autofree char *joined = g_strjoinv(" ", hashes);
    return hash_text(joined);
}

char *content_hash(const Jdk *jdk, const char *java_home, char *const *loaded, json_t *stamps,
                   GError **error) {
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(json_t) relocated = jdk->sandbox ? NULL : prefix_list_relocated(java_home);
    Content content = {files, stamps, jdk->tree ? jdk->tree : jdk->home, relocated, jdk->sandbox};
    g_autofree char *launcher = home_launcher(jdk->home);
    add(&content, launcher);
    add_below(&content, java_home, "lib", true);
    add_below(&content, java_home, "modules", true);
    for (; *loaded; loaded++)
        if (!is_system_library(*loaded))
            add(&content, *loaded);
    if (jdk->tree && files_is_script(launcher))
        add_below(&content, jdk->tree, NULL, false);
    return hash_all(&content, error);
}
