#include "runner/git/span.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_revwalk, git_revwalk_free)

static git_oid parse_id(const char *id) {
    git_oid oid = {0};
    git_oid_fromstr(&oid, id);
    return oid;
}

static SpanCommit *describe(git_commit *commit) {
    SpanCommit *described = g_new0(SpanCommit, 1);
    const char *subject = git_commit_summary(commit);
    described->id = g_strdup(git_oid_tostr_s(git_commit_id(commit)));
    described->author = g_utf8_make_valid(git_commit_author(commit)->name, -1);
    described->subject = g_utf8_make_valid(subject ? subject : "", -1);
    described->parents = g_new0(char *, git_commit_parentcount(commit) + 1);
    for (unsigned i = 0; i < git_commit_parentcount(commit); i++)
        described->parents[i] = g_strdup(git_oid_tostr_s(git_commit_parent_id(commit, i)));
    return described;
}

void span_commit_free(void *data) {
    SpanCommit *commit = data;
    g_free(commit->id);
    g_strfreev(commit->parents);
    g_free(commit->author);
    g_free(commit->subject);
    g_free(commit);
}

static int collect(const Mirror *mirror, git_oid known, git_oid tip, GHashTable *by_id) {
    g_autoptr(git_revwalk) walk = NULL;
    int code = git_revwalk_new(&walk, mirror->repository);
    if (code == 0)
        code = git_revwalk_push(walk, &tip);
    if (code == 0)
        code = git_revwalk_hide(walk, &known);
    for (git_oid id; code == 0 && (code = git_revwalk_next(&id, walk)) == 0;) {
        g_autoptr(git_commit) commit = NULL;
        code = git_commit_lookup(&commit, mirror->repository, &id);
        SpanCommit *described = code == 0 ? describe(commit) : NULL;
        if (described)
            g_hash_table_insert(by_id, described->id, described);
    }
    return code == GIT_ITEROVER ? 0 : code;
}

/* Takes the commit's ancestors out of `unclaimed`, and counts them with it. */
static int claim(const SpanCommit *commit, GHashTable *unclaimed) {
    g_autoptr(GPtrArray) claimed = g_ptr_array_new_with_free_func(span_commit_free);
    for (guint i = 0; i <= claimed->len; i++) {
        const SpanCommit *child = i ? claimed->pdata[i - 1] : commit;
        void *ancestor;
        for (char **parent = child->parents; *parent; parent++)
            if (g_hash_table_steal_extended(unclaimed, *parent, NULL, &ancestor))
                g_ptr_array_add(claimed, ancestor);
    }
    return (int)claimed->len + 1;
}

GPtrArray *span_list(const Mirror *mirror, const char *known, const char *tip, GError **error) {
    g_autoptr(GHashTable) by_id =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, span_commit_free);
    if (!library_check(collect(mirror, parse_id(known), parse_id(tip), by_id),
                       "walk the history of", mirror->address->url, error))
        return NULL;
    g_autoptr(GSList) oldest_first = NULL;
    void *found;
    for (const char *id = tip; id && g_hash_table_steal_extended(by_id, id, NULL, &found);
         id = ((SpanCommit *)found)->parents[0])
        oldest_first = g_slist_prepend(oldest_first, found);
    GPtrArray *commits = g_ptr_array_new_with_free_func(span_commit_free);
    for (const GSList *link = oldest_first; link; link = link->next) {
        SpanCommit *commit = link->data;
        commit->weight = claim(commit, by_id);
        g_ptr_array_add(commits, commit);
    }
    return commits;
}

bool span_descends(const Mirror *mirror, const char *older, const char *newer) {
    git_oid older_id = parse_id(older), newer_id = parse_id(newer);
    return git_graph_descendant_of(mirror->repository, &newer_id, &older_id) == 1;
}

char *span_newest(const Mirror *mirror, const char *const *commits) {
    g_autoptr(git_revwalk) walk = NULL;
    if (git_revwalk_new(&walk, mirror->repository) < 0)
        return NULL;
    git_revwalk_sorting(walk, GIT_SORT_TOPOLOGICAL | GIT_SORT_TIME);
    git_oid id;
    for (; *commits; commits++) {
        id = parse_id(*commits);
        git_revwalk_push(walk, &id);
    }
    return git_revwalk_next(&id, walk) == 0 ? g_strdup(git_oid_tostr_s(&id)) : NULL;
}
