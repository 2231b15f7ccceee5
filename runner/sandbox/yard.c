#include "runner/sandbox/yard.h"

#include "runner/jdk/cache.h"
#include "runner/jdk/files.h"
#include "runner/jdk/tool.h"
#include "runner/system/folders.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

/* As long as "jdks", so that the paths in both sides' forks are of one length. */
#define KIND "pull"

/* Keeps a sweep from taking a yard that is made and not yet locked. */
static CacheLock *lock_all(const char *yards, GError **error) {
    return cache_lock_take(yards, "the sandboxes' folders", error);
}

static int lock_yard(const char *folder) {
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    close(lock);
    return -1;
}

Yard *yard_new(GError **error) {
    g_autofree char *yards = folders_cache(KIND, error);
    g_autoptr(CacheLock) all = yards ? lock_all(yards, error) : NULL;
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *folder = all ? cache_path(KIND, name, error) : NULL;
    if (!folder)
        return NULL;
    int lock = mkdir(folder, 0700) == 0 ? lock_yard(folder) : -1;
    if (lock < 0) {
        files_fail("create", folder, error);
        return NULL;
    }
    return g_memdup2(&(Yard){g_steal_pointer(&folder), lock}, sizeof(Yard));
}

void yard_free(Yard *yard) {
    yard_remove(yard->folder);
    close(yard->lock);
    g_free(yard->folder);
    g_free(yard);
}

/* rm walks by descriptors, so neither a long path nor a link that appears meanwhile misleads it. */
void yard_remove(const char *path) {
    const char *argv[] = {"sh", "-c", "rm -rf \"$0\" || { chmod -R u+rwX \"$0\"; rm -rf \"$0\"; }",
                          path, NULL};
    g_auto(GStrv) environment = child_clean_environment();
    g_autoptr(ToolResult) result =
        tool_run(&(Tool){argv, (const char *const *)environment, .seconds = INFINITY}, NULL);
    if (!result || result->failure)
        g_printerr("Cannot remove %s\n", path);
}

void yard_sweep(void) {
    g_autofree char *yards = folders_cache(KIND, NULL);
    g_autoptr(CacheLock) all = yards ? lock_all(yards, NULL) : NULL;
    g_autoptr(GPtrArray) folders = all ? folders_list(yards, NULL) : NULL;
    for (guint i = 0; folders && i < folders->len; i++) {
        int lock = lock_yard(folders->pdata[i]);
        if (lock < 0)
            continue;
        yard_remove(folders->pdata[i]);
        close(lock);
    }
}
