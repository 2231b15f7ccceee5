#include "runner/git/history.h"

#include "runner/git/span.h"

#include <string.h>

/* NULL unless `id` is the full id of a commit in the mirror. */
static git_commit *find_by_id(const Mirror *mirror, const char *id) {
    git_oid oid;
    git_commit *commit = NULL;
    if (strlen(id) == GIT_OID_HEXSZ && git_oid_fromstr(&oid, id) == 0)
        git_commit_lookup(&commit, mirror->repository, &oid);
    return commit;
}

static git_commit *find_by_ref(const Mirror *mirror, const char *ref, GError **error) {
    const Address *address = mirror->address;
    g_autoptr(git_object) named = NULL;
    git_object *commit = NULL;
    int code = git_revparse_single(&named, mirror->repository, ref);
    /* libgit2 calls any hex digits ambiguous that are too few for an id. */
    if (code == GIT_EAMBIGUOUS && strcspn(ref, "~^") >= GIT_OID_MINPREFIXLEN)
        error_set(error, ERROR_INPUT, "several commits of %s begin with %s; give more of the id",
                  address->url, ref);
    else if (code < 0 || git_object_peel(&commit, named, GIT_OBJECT_COMMIT) < 0)
        error_set(error, ERROR_INPUT,
                  "unknown ref '%s': %s has no such branch, tag or commit; list its refs with `git "
                  "ls-remote`",
                  ref, address->url);
    return (git_commit *)commit;
}

static char *find_branch(const Mirror *mirror, const char *ref) {
    g_autofree char *stem = address_ref_stem(&(Address){.ref = (char *)ref});
    g_autoptr(git_reference) reference = NULL;
    if (git_reference_dwim(&reference, mirror->repository, stem) < 0 ||
        !git_reference_is_branch(reference))
        return NULL;
    return g_utf8_make_valid(git_reference_shorthand(reference), -1);
}

static char *id_text(const git_oid *id) {
    return id ? g_strdup(git_oid_tostr_s(id)) : NULL;
}

bool history_resolve(Mirror *mirror, Revision *revision, char **branch, GError **error) {
    g_autoptr(git_commit) commit = find_by_id(mirror, mirror->address->ref);
    if (!commit) {
        commit =
            mirror_fetch(mirror, error) ? find_by_ref(mirror, mirror->address->ref, error) : NULL;
        if (!commit)
            return false;
        *branch = find_branch(mirror, mirror->address->ref);
    }
    const char *message = git_commit_message(commit);
    revision->name = id_text(git_commit_id(commit));
    revision->commit = g_strdup(revision->name);
    revision->parent = id_text(git_commit_parent_id(commit, 0));
    revision->merge = git_commit_parentcount(commit) > 1;
    revision->summary = g_utf8_make_valid(message, (gssize)strcspn(message, "\r\n"));
    return true;
}

char *history_find(const Mirror *mirror, const char *ref, char **branch, GError **error) {
    g_autoptr(git_commit) commit = find_by_ref(mirror, ref, error);
    if (commit && branch)
        *branch = find_branch(mirror, ref);
    return commit ? id_text(git_commit_id(commit)) : NULL;
}

char *history_parent(const Mirror *mirror, const char *commit) {
    g_autoptr(git_commit) child = find_by_id(mirror, commit);
    return child ? id_text(git_commit_parent_id(child, 0)) : NULL;
}

int history_depth(Mirror *mirror, const char *commit, GError **error) {
    g_autoptr(git_commit) at = find_by_id(mirror, commit);
    for (int depth = 1; at; depth++) {
        if (git_commit_parentcount(at) == 0)
            return depth;
        g_autoptr(git_commit) child = g_steal_pointer(&at);
        git_commit_parent(&at, child, 0);
    }
    error_set(error, ERROR_INPUT,
              "%s lacks ancestors of %.12s, as a shallow clone does; use a full clone",
              mirror->address->url, commit);
    return 0;
}

static bool is_at_or_before(const Mirror *mirror, const char *older_id, const char *newer_id) {
    g_autoptr(git_commit) older = find_by_id(mirror, older_id);
    g_autoptr(git_commit) newer = find_by_id(mirror, newer_id);
    return older && newer &&
           (git_oid_equal(git_commit_id(older), git_commit_id(newer)) ||
            span_descends(mirror, older_id, newer_id));
}

static bool has_commit(const Mirror *mirror, const char *id) {
    g_autoptr(git_commit) commit = find_by_id(mirror, id);
    return commit != NULL;
}

void history_place(Mirror *mirror, Revision *revision, const char *const *posted) {
    g_clear_pointer(&revision->known_ancestor, g_free);
    for (const char *const *id = posted; *id && !revision->known_ancestor; id++)
        if (is_at_or_before(mirror, *id, revision->commit))
            revision->known_ancestor = g_strdup(*id);
    /* A commit that the mirror lacks may be a descendant that another runner posted. Only a fetch
     * shows that it is gone, and without one no point is given up. */
    revision->diverged = posted[0] && g_strcmp0(posted[0], revision->known_ancestor) != 0 &&
                         (has_commit(mirror, posted[0]) || mirror_fetch(mirror, NULL)) &&
                         !is_at_or_before(mirror, revision->commit, posted[0]);
}

char *history_read_file(const Mirror *mirror, const char *commit, const char *path) {
    g_autofree char *name = g_strconcat(commit, ":", path, NULL);
    g_autoptr(git_object) file = NULL;
    if (git_revparse_single(&file, mirror->repository, name) < 0 ||
        git_object_type(file) != GIT_OBJECT_BLOB)
        return NULL;
    const git_blob *blob = (const git_blob *)file;
    return g_strndup(git_blob_rawcontent(blob), git_blob_rawsize(blob));
}
