#include "runner/sandbox/seal.h"

#include "runner/jdk/files.h"

#include <errno.h>
#include <fts.h>
#include <unistd.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FTS, fts_close)

/* The build is to blame, so trying again would not help. */
static bool refuse(const char *path, GError **error) {
    const char *cause = g_strerror(errno);
    g_autofree char *name = g_path_get_basename(path);
    return error_set(error, ERROR_INPUT,
                     "the build left '%s', which cannot be checked for links: %s", name, cause);
}

/* A folder that cannot be listed, or whose path is too long, would hide its links. */
static bool inspect(const FTSENT *entry, GPtrArray *links, GError **error) {
    switch (entry->fts_info) {
    case FTS_D:
    case FTS_DP:
    case FTS_F:
        return true;
    case FTS_SL:
        g_ptr_array_add(links, g_strdup(entry->fts_path));
        return true;
    case FTS_DEFAULT:
        return unlink(entry->fts_path) == 0 || refuse(entry->fts_path, error);
    default:
        errno = entry->fts_errno;
        return refuse(entry->fts_path, error);
    }
}

static bool find_links(const char *tree, GPtrArray *links, GError **error) {
    g_autoptr(FTS) walk =
        fts_open((char *[]){(char *)tree, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; walk && (entry = fts_read(walk));)
        if (!inspect(entry, links, error))
            return false;
    /* At the end of a whole walk, fts_read clears errno. */
    return (walk && !errno) || refuse(tree, error);
}

/* With no target, it only removes the link. */
static bool replace(const char *link, const char *target, GError **error) {
    return (unlink(link) == 0 && (!target || symlink(target, link) == 0)) || refuse(link, error);
}

bool seal_tree(const Sandbox *sandbox, const char *tree, const char *seen_as, GError **error) {
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func(g_free);
    bool sealed = find_links(tree, links, error);
    for (guint i = 0; sealed && i < links->len; i++) {
        g_autofree char *target = g_file_read_link(links->pdata[i], NULL);
        const char *inside = target ? files_below(seen_as, target) : NULL;
        g_autofree char *moved = inside ? g_strconcat(tree, inside, NULL) : NULL;
        sealed = !moved || replace(links->pdata[i], moved, error);
    }
    for (guint i = 0; sealed && i < links->len; i++) {
        g_autofree char *real = files_resolve(links->pdata[i]);
        bool allowed = real && (files_below(tree, real) || sandbox_shows(sandbox, real));
        sealed = replace(links->pdata[i], allowed ? real : NULL, error);
    }
    return sealed;
}
