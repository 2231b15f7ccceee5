#include "runner/jdk/memo.h"

#include "runner/jdk/files.h"
#include "runner/jdk/hash.h"
#include "runner/system/folders.h"

#include <stdint.h>

static char *excluded;

static char *memo_path(const char *kind, const char *key) {
    g_autofree char *folder = folders_cache("memos", NULL);
    g_autofree char *hash = hash_text(key);
    return folder ? g_strdup_printf("%s/%s-%s.json", folder, kind, hash) : NULL;
}

/* The change time moves with every write, and unlike the modification time cannot be set back. */
static char *state_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return g_strdup("missing");
    return g_strdup_printf("%ju %ju %jd %jd.%09ld", (uintmax_t)status.st_dev,
                           (uintmax_t)status.st_ino, (intmax_t)status.st_size,
                           (intmax_t)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

void memo_stamp(json_t *stamps, const char *path) {
    g_autofree char *state = state_of(path);
    /* A path need not be UTF-8, and a JSON key must. */
    g_autofree char *escaped = g_strescape(path, NULL);
    json_object_set_new(stamps, escaped, json_string(state));
}

void memo_exclude(const char *folder) {
    g_free(excluded);
    excluded = g_strdup(folder);
}

void memo_keep(const char *kind, const char *key, json_t *value, json_t *stamps) {
    if (excluded && g_str_has_prefix(key, excluded))
        return;
    g_autofree char *path = memo_path(kind, key);
    g_autoptr(json_t) memo =
        json_pack("{ss sO sO*}", "tiperf", TIPERF_VERSION, "value", value, "stamps", stamps);
    g_autofree char *text = json_dumps(memo, JSON_COMPACT);
    if (path && text)
        files_write(path, text, -1, NULL);
}

json_t *memo_recall(const char *kind, const char *key) {
    g_autofree char *path = memo_path(kind, key);
    g_autoptr(json_t) memo = path ? json_load_file(path, 0, NULL) : NULL;
    if (g_strcmp0(json_text_at(memo, "tiperf"), TIPERF_VERSION) != 0)
        return NULL;
    const char *escaped;
    json_t *stamp;
    json_object_foreach(json_object_get(memo, "stamps"), escaped, stamp) {
        g_autofree char *file = g_strcompress(escaped);
        g_autofree char *state = state_of(file);
        if (g_strcmp0(state, json_string_value(stamp)) != 0)
            return NULL;
    }
    return json_incref(json_object_get(memo, "value"));
}
