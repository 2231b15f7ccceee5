#include "runner/git/checkout.h"

#include "runner/jdk/files.h"

#include <unistd.h>

static bool is_before(const struct timespec *a, const struct timespec *b) {
    return a->tv_sec != b->tv_sec ? a->tv_sec < b->tv_sec : a->tv_nsec < b->tv_nsec;
}

static bool undo_interrupted_work(const Checkout *checkout, GError **error) {
    struct stat began;
    if (stat(checkout->in_use, &began) != 0)
        return true;
    g_autoptr(GPtrArray) paths = files_list(checkout->folder);
    /* Children go first, so that a new folder is empty when its turn comes. */
    for (guint i = paths->len - 1; i > 0; i--) {
        const char *path = paths->pdata[i];
        struct stat status;
        if (lstat(path, &status) != 0 || is_before(&status.st_ctim, &began.st_mtim))
            continue;
        if (S_ISDIR(status.st_mode))
            rmdir(path);
        else if (unlink(path) != 0)
            return files_fail("remove", path, error);
    }
    return true;
}

/* The checkout reads the mirror's objects, and so takes no room for them. */
static bool borrow_objects(const char *folder, GError **error) {
    g_autofree char *info = g_build_filename(folder, ".git", "objects", "info", NULL);
    g_autofree char *alternates = g_build_filename(info, "alternates", NULL);
    return (g_mkdir_with_parents(info, 0755) == 0 || files_fail("create", info, error)) &&
           (g_file_test(alternates, G_FILE_TEST_EXISTS) ||
            files_write(alternates, "../../../mirror/objects\n", -1, error));
}

Checkout *checkout_open(Mirror *mirror, const char *name, GError **error) {
    g_autoptr(Checkout) checkout = g_new0(Checkout, 1);
    checkout->folder = g_build_filename(mirror->folder, name, NULL);
    checkout->in_use = g_strconcat(checkout->folder, ".in-use", NULL);
    checkout->lock = cache_lock_take(checkout->folder, mirror->address->url, error);
    if (!checkout->lock || !undo_interrupted_work(checkout, error) ||
        !borrow_objects(checkout->folder, error))
        return NULL;
    checkout->repository = library_open_own(checkout->folder, false, error);
    return checkout->repository ? g_steal_pointer(&checkout) : NULL;
}

void checkout_close(Checkout *checkout) {
    if (checkout->repository)
        unlink(checkout->in_use);
    git_repository_free(checkout->repository);
    g_clear_pointer(&checkout->lock, cache_lock_release);
    g_free(checkout->in_use);
    g_free(checkout->folder);
    g_free(checkout);
}

bool checkout_switch(Checkout *checkout, const char *commit, GError **error) {
    if (!files_write(checkout->in_use, commit, -1, error))
        return false;
    git_checkout_options options;
    git_checkout_options_init(&options, GIT_CHECKOUT_OPTIONS_VERSION);
    options.checkout_strategy = GIT_CHECKOUT_FORCE;
    g_autoptr(git_object) target = NULL;
    int code = git_revparse_single(&target, checkout->repository, commit);
    if (code == 0)
        code = git_checkout_tree(checkout->repository, target, &options);
    if (code == 0)
        code = git_repository_set_head_detached(checkout->repository, git_object_id(target));
    return library_check(code, "check out into", checkout->folder, error);
}
