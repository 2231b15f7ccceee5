#include "runner/jdk/eviction.h"

#include "core/json.h"
#include "runner/jdk/files.h"
#include "runner/jdk/text.h"
#include "runner/system/folders.h"

#include <string.h>

#define DEFAULT_LIMIT "10G"

typedef struct {
    const char *folder;
    gint64 used;
} Build;

bool eviction_read_limit(double *bytes, GError **error) {
    const char *given = g_getenv("TIPERF_CACHE_SIZE");
    const char *text = given && *given ? given : DEFAULT_LIMIT;
    static const char units[] = "KMGT";
    g_autofree char *unit = text_find(text, "(?i)\\A\\d+(?:\\.\\d+)?([KMGT])B?\\z");
    if (!unit)
        return error_set(error, ERROR_INPUT,
                         "TIPERF_CACHE_SIZE=%s is no size; write it as 500M or 20G", text);
    double power = (double)(strchr(units, g_ascii_toupper(*unit)) - units + 1);
    *bytes = g_ascii_strtod(text, NULL) * pow(1000, power);
    return true;
}

void eviction_spare(const CacheEntry *entry, const Mirror *mirror, const char *branch,
                    const char *recipe) {
    /* libgit2 keeps each ref that it fetches as a file, and pruning removes that. */
    g_autofree char *ref =
        g_build_filename(git_repository_path(mirror->repository), "refs", "heads", branch, NULL);
    g_autofree char *key = g_strjoin("\n", ref, recipe, NULL);
    g_autofree char *path = cache_path("branches", key, NULL);
    g_autoptr(json_t) last = json_pack("{ss ss}", "ref", ref, "entry", entry->folder);
    g_autofree char *text = json_dumps(last, 0);
    if (path && text)
        files_write(path, text, -1, NULL);
}

void eviction_pin(const char *holder, const char *tree) {
    g_autofree char *path = cache_path("anchors", holder, NULL);
    g_autofree char *folder = tree ? g_path_get_dirname(tree) : NULL;
    if (path && folder)
        files_write(path, folder, -1, NULL);
    else if (path)
        folders_remove(path, NULL);
}

static GPtrArray *list_cache(const char *kind) {
    g_autofree char *folder = folders_cache(kind, NULL);
    g_autofree char *real = folder ? files_resolve(folder) : NULL;
    GPtrArray *paths = real ? folders_list(real, NULL) : NULL;
    return paths ? paths : g_ptr_array_new();
}

static GHashTable *list_spared(void) {
    GHashTable *spared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) paths = list_cache("branches");
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(json_t) last = json_load_file(paths->pdata[i], 0, NULL);
        const char *ref, *entry;
        if (json_unpack(last, "{ss ss}", "ref", &ref, "entry", &entry) == 0 &&
            g_file_test(ref, G_FILE_TEST_EXISTS))
            g_hash_table_add(spared, g_strdup(entry));
    }
    g_autoptr(GPtrArray) pins = list_cache("anchors");
    for (guint i = 0; i < pins->len; i++) {
        char *folder;
        if (g_file_get_contents(pins->pdata[i], &folder, NULL, NULL))
            g_hash_table_add(spared, folder);
    }
    return spared;
}

/* A file that several builds share counts as a part for each, so the parts add up to its size.
 * `*alone` receives what removing this build would free. */
static double share_of_bytes(const char *folder, double *alone) {
    g_autoptr(GPtrArray) paths = files_list(folder);
    double share = *alone = 0;
    for (guint i = 0; i < paths->len; i++) {
        struct stat status;
        if (lstat(paths->pdata[i], &status) != 0 || !S_ISREG(status.st_mode))
            continue;
        share += (double)status.st_size / (double)status.st_nlink;
        *alone += status.st_nlink == 1 ? (double)status.st_size : 0;
    }
    return share;
}

static int compare_use(const void *left, const void *right) {
    gint64 one = ((const Build *)left)->used, other = ((const Build *)right)->used;
    return (one > other) - (one < other);
}

void eviction_make_room(double limit) {
    g_autoptr(GPtrArray) folders = list_cache("jdks");
    g_autoptr(GArray) builds = g_array_new(false, false, sizeof(Build));
    double total = 0, alone;
    for (guint i = 0; i < folders->len; i++) {
        Build build = {folders->pdata[i], cache_last_use(folders->pdata[i])};
        if (build.used) {
            g_array_append_val(builds, build);
            total += share_of_bytes(build.folder, &alone);
        }
    }
    g_array_sort(builds, compare_use);
    g_autoptr(GHashTable) spared = list_spared();
    for (guint i = 0; total > limit && i < builds->len; i++) {
        const char *folder = g_array_index(builds, Build, i).folder;
        share_of_bytes(folder, &alone);
        if (!g_hash_table_contains(spared, folder) && cache_evict(folder))
            total -= alone;
    }
}
