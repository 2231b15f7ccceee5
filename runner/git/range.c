#include "runner/git/range.h"

#include "runner/git/history.h"
#include "runner/git/span.h"

#include <string.h>

/* Each commit that is wanted, with its tag or NULL. */
typedef GHashTable Wanted;

static void point_free(void *data) {
    RangePoint *point = data;
    g_free(point->commit);
    g_free(point->tag);
    g_free(point);
}

/* Git allows none of these in the name of a ref. */
bool range_is_written(const char *ref) {
    return ref && (strstr(ref, "..") || strpbrk(ref, "*?["));
}

static char *want_commits(Range *range, Mirror *mirror, const char *text, Wanted *wanted,
                          GError **error) {
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    if (!*g_strstrip(ends[0]) || !*g_strstrip(ends[1]) || *ends[1] == '.') {
        error_set(error, ERROR_INPUT, "write a range as A..B, with both ends, not as %s", text);
        return NULL;
    }
    g_autofree char *first = history_find(mirror, ends[0], NULL, error);
    g_autofree char *last = first ? history_find(mirror, ends[1], &range->branch, error) : NULL;
    if (last && strcmp(first, last) != 0 && !span_descends(mirror, first, last)) {
        error_set(error, ERROR_INPUT, "%s is not an ancestor of %s; put the older end first",
                  ends[0], ends[1]);
        return NULL;
    }
    g_autoptr(GPtrArray) commits = last ? span_list(mirror, first, last, error) : NULL;
    if (!commits)
        return NULL;
    range->ends_at_branch = range->branch != NULL;
    /* Where A was merged from the side, the commit before that merge stands in for it. */
    const char *start = commits->len ? ((SpanCommit *)commits->pdata[0])->parents[0] : first;
    if (start)
        g_hash_table_insert(wanted, g_strdup(start), NULL);
    for (guint i = 0; i < commits->len; i++)
        g_hash_table_insert(wanted, g_strdup(((SpanCommit *)commits->pdata[i])->id), NULL);
    return g_steal_pointer(&last);
}

static char *want_tags(Mirror *mirror, const char *glob, Wanted *wanted, GError **error) {
    git_strarray tags = {0};
    git_tag_list_match(&tags, glob, mirror->repository);
    for (size_t i = 0; i < tags.count; i++) {
        g_autofree char *ref = g_strconcat("refs/tags/", tags.strings[i], NULL);
        g_autofree char *commit = history_find(mirror, ref, NULL, NULL);
        const char *rival = commit ? g_hash_table_lookup(wanted, commit) : NULL;
        /* Of two tags of one commit, every machine must choose the same. */
        if (commit && (!rival || strcmp(tags.strings[i], rival) < 0))
            g_hash_table_insert(wanted, g_strdup(commit), g_strdup(tags.strings[i]));
    }
    git_strarray_dispose(&tags);
    g_autofree const char **commits = (const char **)g_hash_table_get_keys_as_array(wanted, NULL);
    char *newest = span_newest(mirror, commits);
    if (!newest)
        error_set(error, ERROR_INPUT, "no tag of %s matches %s; list them with `git ls-remote`",
                  mirror->address->url, glob);
    return newest;
}

/* Moves what is wanted on the line of `tip` to the points, newest first. */
static void walk(Mirror *mirror, const char *tip, Wanted *wanted, GPtrArray *points) {
    g_autofree char *at = g_strdup(tip);
    while (at && g_hash_table_size(wanted)) {
        RangePoint point;
        if (g_hash_table_steal_extended(wanted, at, (void **)&point.commit, (void **)&point.tag))
            g_ptr_array_add(points, g_memdup2(&point, sizeof point));
        g_autofree char *child = at;
        at = history_parent(mirror, child);
    }
}

static char *default_branch_with(Mirror *mirror, const char *commit) {
    g_autofree char *branch = NULL;
    g_autofree char *head = history_find(mirror, "HEAD", &branch, NULL);
    return head && (strcmp(head, commit) == 0 || span_descends(mirror, commit, head))
               ? g_steal_pointer(&branch)
               : NULL;
}

bool range_find(Range *range, Mirror *mirror, const char *text, const char *tip, GError **error) {
    if (!range_is_written(text))
        return error_set(error, ERROR_INPUT,
                         "%s is no range; write commits as A..B, or tags as a glob such as "
                         "jdk-22+*",
                         text);
    if (!mirror_fetch(mirror, error))
        return false;
    g_autoptr(GHashTable) wanted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree char *last = strstr(text, "..") ? want_commits(range, mirror, text, wanted, error)
                                               : want_tags(mirror, text, wanted, error);
    if (!last)
        return false;
    g_autoptr(GPtrArray) newest_first = g_ptr_array_new();
    walk(mirror, tip ? tip : last, wanted, newest_first);
    range->astray = g_hash_table_size(wanted);
    range->points = g_ptr_array_new_with_free_func(point_free);
    for (guint i = newest_first->len; i-- > 0;)
        g_ptr_array_add(range->points, newest_first->pdata[i]);
    if (!range->branch)
        range->branch = default_branch_with(mirror, last);
    return range->points->len ||
           error_set(error, ERROR_INPUT, "nothing of %s is among the branch's first parents", text);
}

void range_clear(Range *range) {
    g_clear_pointer(&range->points, g_ptr_array_unref);
    g_free(range->branch);
}

void range_thin(Range *range, guint stride, guint count) {
    g_autoptr(GPtrArray) all = range->points;
    range->points = g_ptr_array_new_with_free_func(point_free);
    guint64 last = all->len - 1;
    for (guint i = 0; i < all->len; i++) {
        guint64 kept = range->points->len;
        bool is_due = stride ? i % stride == 0 : count < 2 || i >= kept * last / (count - 1);
        if (is_due || i == last) {
            RangePoint *point = all->pdata[i];
            g_ptr_array_add(range->points, g_memdup2(point, sizeof *point));
            *point = (RangePoint){0};
        }
    }
}
