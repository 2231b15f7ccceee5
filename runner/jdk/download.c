#include "runner/jdk/download.h"

#include "core/json.h"
#include "runner/jdk/cache.h"
#include "runner/jdk/files.h"
#include "runner/jdk/hash.h"
#include "runner/jdk/home.h"
#include "runner/jdk/memo.h"
#include "runner/jdk/transfer.h"
#include "runner/jdk/unpack.h"

static char *cached_home(const char *sha256) {
    g_autoptr(json_t) home = sha256 ? memo_recall("download", sha256) : NULL;
    return json_is_string(home) ? home_find(json_string_value(home)) : NULL;
}

static void remember(const char *url, const char *condition, const char *sha256, const char *home) {
    g_autoptr(json_t) place = json_string(home);
    memo_keep("download", sha256, place, NULL);
    g_autoptr(json_t) last = json_pack("{ss ss*}", "sha256", sha256, "condition", condition);
    memo_keep("url", url, last, NULL);
}

static bool check_status(long status, const char *shown, GError **error) {
    bool wrong_address = status / 100 == 4 && status != 408 && status != 429;
    return status == STATUS_OK ||
           error_set(error, wrong_address ? ERROR_INPUT : ERROR_FAILED,
                     "cannot download %s: the server answers HTTP %ld; %s", shown, status,
                     wrong_address ? "check the address and its credentials" : "try again later");
}

/* Sets `*sha256` if it is NULL. */
static bool check_content(const char *path, const char *shown, char **sha256, GError **error) {
    g_autofree char *actual = hash_file_sha256(path, error);
    if (!actual)
        return false;
    if (!*sha256)
        *sha256 = g_strdup(actual);
    return g_str_equal(actual, *sha256) ||
           error_set(error, ERROR_INPUT,
                     "wrong checksum: %s has the SHA-256 %s, not %s; check the address and the "
                     "checksum against what the publisher states",
                     shown, actual, *sha256);
}

static char *fetch(const char *url, const char *shown, const char *path, char **sha256,
                   GError **error) {
    g_autoptr(json_t) last = *sha256 ? NULL : memo_recall("url", url);
    g_autofree char *last_home = cached_home(json_text_at(last, "sha256"));
    g_auto(Transfer) transfer = {
        .checked = *sha256 != NULL,
        .condition = last_home ? json_text_at(last, "condition") : NULL,
        .file = fopen(path, "we"),
    };
    if (!transfer.file) {
        files_fail("create", path, error);
        return NULL;
    }
    g_printerr(transfer.condition ? "Checking %s\n" : "Downloading %s\n", shown);
    if (!transfer_get(&transfer, url, error))
        return NULL;
    if (transfer.condition && transfer.status == STATUS_NOT_MODIFIED) {
        *sha256 = g_strdup(json_text_at(last, "sha256"));
        return g_steal_pointer(&last_home);
    }
    if (!check_status(transfer.status, shown, error) || !check_content(path, shown, sha256, error))
        return NULL;
    char *home = unpack_jdk(path, shown, error);
    if (home)
        remember(url, transfer.next_condition, *sha256, home);
    return home;
}

char *download_jdk(const char *url, char **sha256, GError **error) {
    char *home = cached_home(*sha256);
    if (home)
        return home;
    /* This entry is never completed: it is the address's lock, and room that is always cleaned. */
    g_autofree char *shown = transfer_public_url(url);
    g_autoptr(CacheEntry) room = cache_open(url, shown, error);
    if (!room)
        return NULL;
    home = cached_home(*sha256);
    return home ? home : fetch(url, shown, room->tree, sha256, error);
}
