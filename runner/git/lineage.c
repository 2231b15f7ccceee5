#include "runner/git/lineage.h"

char *lineage_find(const Mirror *mirror, const char *ref) {
    g_autofree char *peeled = g_strconcat(ref, "^{commit}", NULL);
    g_autoptr(git_object) commit = NULL;
    return git_revparse_single(&commit, mirror->repository, peeled) == 0
               ? g_strdup(git_oid_tostr_s(git_object_id(commit)))
               : NULL;
}

char *lineage_merge_base(const Mirror *mirror, const char *one, const char *other) {
    git_oid one_id, other_id, base;
    return git_oid_fromstr(&one_id, one) == 0 && git_oid_fromstr(&other_id, other) == 0 &&
                   git_merge_base(&base, mirror->repository, &one_id, &other_id) == 0
               ? g_strdup(git_oid_tostr_s(&base))
               : NULL;
}
