#include "runner/git/library.h"

#include "core/run/secrets.h"
#include "runner/jdk/files.h"

#include <stdlib.h>
#include <unistd.h>

static void stop(void) {
    git_libgit2_shutdown();
}

void library_start(void) {
    static bool started;
    if (!started && git_libgit2_init() > 0)
        started = atexit(stop) == 0;
}

char *library_cause(void) {
    const git_error *last = git_error_last();
    return g_strstrip(secrets_remove(last ? last->message : "libgit2 gives no reason"));
}

bool library_check(int code, const char *verb, const char *what, GError **error) {
    if (code >= 0)
        return true;
    g_autofree char *cause = library_cause();
    return error_set(error, ERROR_FAILED, "cannot %s %s: %s", verb, what, cause);
}

static void remove_leftovers(const char *git_folder) {
    g_autoptr(GPtrArray) paths = files_list(git_folder);
    for (guint i = 0; i < paths->len; i++) {
        const char *name = files_below(git_folder, paths->pdata[i]);
        if (g_str_has_suffix(name, ".lock") || g_str_has_prefix(name, "/objects/pack/pack_git2_"))
            unlink(paths->pdata[i]);
    }
}

git_repository *library_open_own(const char *path, bool bare, GError **error) {
    g_autofree char *git_folder = g_build_filename(path, bare ? NULL : ".git", NULL);
    remove_leftovers(git_folder);
    git_repository *repository = NULL;
    if (git_repository_open_ext(&repository, git_folder, GIT_REPOSITORY_OPEN_NO_SEARCH, NULL) < 0)
        library_check(git_repository_init(&repository, path, bare), "create", path, error);
    return repository;
}
