#include "runner/jdk/cache.h"

#include "core/run/secrets.h"
#include "runner/jdk/files.h"
#include "runner/jdk/hash.h"
#include "runner/system/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_SUFFIX ".lock"
#define USE_SUFFIX ".use"

struct CacheLock {
    int descriptor;
};

/* Lock files stay: removing one would let two holders in. */
CacheLock *cache_lock_take(const char *path, const char *what, GError **error) {
    g_autofree char *file = g_strconcat(path, LOCK_SUFFIX, NULL);
    g_autoptr(CacheLock) lock = g_new(CacheLock, 1);
    lock->descriptor = open(file, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    bool taken = lock->descriptor >= 0 && flock(lock->descriptor, LOCK_EX | LOCK_NB) == 0;
    if (!taken && errno == EWOULDBLOCK && what) {
        g_autofree char *shown = secrets_remove(what);
        g_printerr("Waiting for another tiperf, which is working on %s\n", shown);
        taken = TEMP_FAILURE_RETRY(flock(lock->descriptor, LOCK_EX)) == 0;
    }
    return taken || files_fail("lock", file, error) ? g_steal_pointer(&lock) : NULL;
}

void cache_lock_release(CacheLock *lock) {
    if (lock->descriptor >= 0)
        close(lock->descriptor);
    g_free(lock);
}

char *cache_path(const char *kind, const char *key, GError **error) {
    g_autofree char *folder = folders_cache(kind, error);
    if (!folder)
        return NULL;
    g_autofree char *real = files_resolve(folder);
    g_autofree char *hash = hash_text(key);
    return g_strdup_printf("%s/%.24s", real ? real : folder, hash);
}

static char *mark_path(const char *folder) {
    return g_build_filename(folder, "complete.json", NULL);
}

static json_t *read_facts(const char *folder) {
    g_autofree char *mark = mark_path(folder);
    return json_load_file(mark, 0, NULL);
}

static bool is_complete(const char *folder) {
    g_autoptr(json_t) facts = read_facts(folder);
    return facts != NULL;
}

/* An entry that is neither complete nor locked was left by a process that was killed. */
static void remove_leftovers(const char *own_folder) {
    g_autofree char *parent = g_path_get_dirname(own_folder);
    g_autoptr(GDir) listing = g_dir_open(parent, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *folder = g_build_filename(parent, name, NULL);
        if (g_str_has_suffix(name, LOCK_SUFFIX) || is_complete(folder))
            continue;
        g_autoptr(CacheLock) lock = cache_lock_take(folder, NULL, NULL);
        if (lock && !is_complete(folder))
            folders_remove(folder, NULL);
    }
}

static bool make_empty(const char *folder, GError **error) {
    remove_leftovers(folder);
    return folders_remove(folder, error) &&
           (mkdir(folder, 0700) == 0 || files_fail("create", folder, error));
}

CacheEntry *cache_open(const char *key, const char *what, GError **error) {
    g_autoptr(CacheEntry) entry = g_new0(CacheEntry, 1);
    entry->folder = cache_path("jdks", key, error);
    if (!entry->folder)
        return NULL;
    entry->tree = g_build_filename(entry->folder, "tree", NULL);
    entry->facts = read_facts(entry->folder);
    if (entry->facts)
        return g_steal_pointer(&entry);
    entry->lock = cache_lock_take(entry->folder, what, error);
    if (!entry->lock)
        return NULL;
    entry->facts = read_facts(entry->folder);
    return entry->facts || make_empty(entry->folder, error) ? g_steal_pointer(&entry) : NULL;
}

bool cache_complete(CacheEntry *entry, json_t *facts, GError **error) {
    g_autoptr(json_t) owned = facts;
    g_autofree char *mark = mark_path(entry->folder);
    g_autofree char *text = json_dumps(facts, JSON_INDENT(2));
    if (!text)
        return error_set(error, ERROR_INPUT, "a path in %s is not UTF-8; rename it", entry->tree);
    if (!files_write(mark, text, -1, error))
        return false;
    entry->facts = g_steal_pointer(&owned);
    return true;
}

void cache_close(CacheEntry *entry) {
    if (entry->lock && !entry->facts)
        folders_remove(entry->folder, NULL);
    g_clear_pointer(&entry->lock, cache_lock_release);
    json_decref(entry->facts);
    g_free(entry->folder);
    g_free(entry->tree);
    g_free(entry);
}

CacheLock *cache_use(const char *key, GError **error) {
    g_autofree char *folder = cache_path("jdks", key, error);
    if (!folder)
        return NULL;
    g_autofree char *file = g_strconcat(folder, USE_SUFFIX LOCK_SUFFIX, NULL);
    g_autoptr(CacheLock) lock = g_new(CacheLock, 1);
    lock->descriptor = open(file, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    bool taken = lock->descriptor >= 0 &&
                 TEMP_FAILURE_RETRY(flock(lock->descriptor, LOCK_SH)) == 0 &&
                 futimens(lock->descriptor, NULL) == 0;
    return taken || files_fail("lock", file, error) ? g_steal_pointer(&lock) : NULL;
}

gint64 cache_last_use(const char *folder) {
    g_autofree char *file = g_strconcat(folder, USE_SUFFIX LOCK_SUFFIX, NULL);
    struct stat status;
    return stat(file, &status) == 0 && is_complete(folder)
               ? status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000
               : 0;
}

/* The mark goes first, so that a half-removed entry is a leftover like any other. */
bool cache_evict(const char *folder) {
    g_autofree char *use = g_strconcat(folder, USE_SUFFIX, NULL);
    g_autofree char *mark = mark_path(folder);
    g_autoptr(CacheLock) lock = cache_lock_take(use, NULL, NULL);
    return lock && unlink(mark) == 0 && folders_remove(folder, NULL);
}
