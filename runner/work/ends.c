#include "runner/work/ends.h"

#include "runner/git/lineage.h"
#include "runner/git/span.h"
#include "runner/nightly/operand.h"

/* A forge may tell of a push a moment before its ref shows it. */
enum { PULL_FETCHES = 5, FIRST_PAUSE_MICROSECONDS = 200000 };

static const char *source_of(const Job *job) {
    return job->watch->options.operands[0];
}

/* Fetches the branches, and `ref` with them. */
static Mirror *fetch(const Job *job, const char *ref, GError **error) {
    g_autofree char *operand = operand_with_ref(source_of(job), ref);
    g_autoptr(Mirror) mirror = mirror_open_operand(operand, error);
    return mirror && mirror_fetch(mirror, error) ? g_steal_pointer(&mirror) : NULL;
}

/* Returns `commit` if it lies on the branch, and the branch's tip if it is NULL. */
static char *find_on_branch(const Job *job, const Mirror *mirror, const char *commit,
                            GError **error) {
    const char *branch = operand_ref(source_of(job));
    g_autofree char *tip = lineage_find(mirror, branch);
    if (!tip)
        error_set(error, ERROR_INPUT, "%s has no branch %s", mirror->address->url, branch);
    else if (!commit || g_str_equal(commit, tip) || span_descends(mirror, commit, tip))
        return g_strdup(commit ? commit : tip);
    else
        error_set(error, ERROR_INPUT, "%.12s does not lie on %s of %s, so this runner refuses it",
                  commit, branch, mirror->address->url);
    return NULL;
}

static Mirror *fetch_pull(const Job *job, GError **error) {
    g_autofree char *ref = g_strdup_printf("refs/pull/%d/head", job->pull);
    for (int fetches = 1;; fetches++) {
        g_autoptr(Mirror) mirror = fetch(job, ref, error);
        if (!mirror)
            return NULL;
        g_autofree char *found = lineage_find(mirror, ref);
        if (g_strcmp0(found, job->head.commit) == 0)
            return g_steal_pointer(&mirror);
        if (fetches == PULL_FETCHES || (found && span_descends(mirror, job->head.commit, found))) {
            error_set(error, ERROR_INPUT,
                      "%s of %s is %.12s, and the run was asked for %.12s; ask for another", ref,
                      mirror->address->url, found ? found : "missing", job->head.commit);
            return NULL;
        }
        g_usleep((gulong)FIRST_PAUSE_MICROSECONDS << (fetches - 1));
    }
}

static char *find_merge_base(const Job *job, GError **error) {
    g_autoptr(Mirror) mirror = fetch_pull(job, error);
    g_autofree char *target = mirror ? find_on_branch(job, mirror, job->base.commit, error) : NULL;
    char *base = target ? lineage_merge_base(mirror, target, job->head.commit) : NULL;
    if (target && !base)
        error_set(error, ERROR_INPUT, "%.12s shares no history with %.12s; rebase it",
                  job->head.commit, target);
    return base;
}

static bool check_on_branch(const Job *job, GError **error) {
    g_autoptr(Mirror) mirror = fetch(job, operand_ref(source_of(job)), error);
    g_autofree char *base = mirror ? find_on_branch(job, mirror, job->base.commit, error) : NULL;
    g_autofree char *head = base ? find_on_branch(job, mirror, job->head.commit, error) : NULL;
    return head != NULL;
}

GStrv ends_find(const Job *job, GError **error) {
    bool pull = job->kind == PURPOSE_PULL;
    g_autofree char *merge_base = pull ? find_merge_base(job, error) : NULL;
    if (pull ? !merge_base : watch_is_git(job->watch) && !check_on_branch(job, error))
        return NULL;
    g_auto(GStrv) ends = g_new0(char *, 3);
    ends[0] =
        watch_operand(job->watch, job->base.name, pull ? merge_base : job->base.commit, error);
    ends[1] = ends[0] ? watch_operand(job->watch, job->head.name, job->head.commit, error) : NULL;
    return ends[1] ? g_steal_pointer(&ends) : NULL;
}
