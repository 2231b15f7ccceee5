#include "runner/bisect/hunt.h"

/* Place 0 is `good`, and place i is commit i - 1. The last commit is bad. */
typedef struct {
    const char *good;
    GPtrArray *commits; /* borrowed SpanCommits */
} Line;

static const SpanCommit *commit_at(const Line *line, int place) {
    return line->commits->pdata[place - 1];
}

static const char *name_at(const Line *line, int place) {
    return place ? commit_at(line, place)->id : line->good;
}

static bool narrow(Bisection *bisection, const Line *line, Bracket *bracket, GError **error) {
    int count = (int)line->commits->len + 1;
    g_autofree Place *places = g_new0(Place, count);
    for (int i = 1; i < count; i++)
        places[i] = (Place){step_finding(bisection, name_at(line, i)), commit_at(line, i)->weight};
    for (int next; (next = search_next(places, count));) {
        if (!step_take(bisection, name_at(line, next), error))
            return false;
        places[next].finding = step_finding(bisection, name_at(line, next));
    }
    *bracket = search_bracket(places, count);
    return true;
}

static bool retake(Bisection *bisection, const char *name, GError **error) {
    const Course *course = &bisection->course;
    return g_str_equal(name, course->good) || g_str_equal(name, course->bad) ||
           step_take(bisection, name, error);
}

/* Narrows the line to one commit and confirms it, if it can. Noise may have misled a step, which
 * then is one of the bracket's ends: so these are measured again once, and the search goes on. */
static bool pin_down(Bisection *bisection, const Line *line, Bracket *bracket, Run **proof,
                     GError **error) {
    for (bool retaken = false;; retaken = true) {
        Bracket before = *bracket;
        if (!narrow(bisection, line, bracket, error))
            return false;
        const SpanCommit *suspect = commit_at(line, bracket->bad);
        if (bracket->bad - bracket->good > 1 || !suspect->parents[0])
            return true;
        if ((!retaken || before.bad != bracket->bad) &&
            !step_confirm(bisection, suspect->parents[0], suspect->id, proof, error))
            return false;
        if (*proof)
            return true;
        if (retaken) {
            /* The cost crept up, and all that is certain is that it has risen by here. */
            bracket->good = 0;
            return true;
        }
        if (!retake(bisection, name_at(line, bracket->good), error) ||
            !retake(bisection, suspect->id, error))
            return false;
    }
}

static void record(Answer *answer, const Line *line, Bracket bracket, Run *proof) {
    g_clear_pointer(&answer->proof, run_free);
    answer->proof = proof;
    answer->culprit = proof ? commit_at(line, bracket.bad) : NULL;
    answer->good = name_at(line, bracket.good);
    for (int place = bracket.good + 1; !proof && place <= bracket.bad; place++)
        g_ptr_array_add(answer->suspects, (void *)commit_at(line, place));
}

static GPtrArray *list_commits(const Bisection *bisection, Answer *answer, const char *good,
                               const char *tip, GError **error) {
    GPtrArray *owner = course_line(&bisection->course, good, tip, error);
    if (!owner)
        return NULL;
    g_ptr_array_add(answer->lines, owner);
    GPtrArray *borrowed = g_ptr_array_new();
    g_ptr_array_extend(borrowed, owner, NULL, NULL);
    return borrowed;
}

/* Searches the branch that ends in `tip`, with the merge as its bad end. The answer stays the merge
 * if no commit of the branch is slow alone, or if the branch was slow from its start. */
static bool enter_branch(Bisection *bisection, Answer *answer, const char *tip, GError **error) {
    const SpanCommit *merge = answer->culprit;
    g_autoptr(GPtrArray) commits = list_commits(bisection, answer, merge->parents[0], tip, error);
    if (!commits)
        return false;
    SpanCommit end = *merge;
    end.weight = 1;
    g_ptr_array_add(commits, &end);
    Line line = {merge->parents[0], commits};
    Bracket bracket;
    if (!narrow(bisection, &line, &bracket, error))
        return false;
    if (commit_at(&line, bracket.good + 1) == &end)
        return true;
    Run *proof = NULL;
    if (!pin_down(bisection, &line, &bracket, &proof, error))
        return false;
    bool skips_hide_it =
        step_finding(bisection, name_at(&line, bracket.bad - 1)) == FINDING_SKIPPED;
    if (commit_at(&line, bracket.bad) == &end && !skips_hide_it)
        g_clear_pointer(&proof, run_free);
    if (proof || skips_hide_it) {
        commits->pdata[commits->len - 1] = (void *)merge;
        g_ptr_array_add(answer->merges, (void *)merge);
        record(answer, &line, bracket, proof);
    }
    return true;
}

static bool enter_merges(Bisection *bisection, Answer *answer, GError **error) {
    for (const SpanCommit *merge = NULL; answer->culprit && answer->culprit != merge;) {
        merge = answer->culprit;
        for (char **tip = merge->parents + 1; *tip && answer->culprit == merge; tip++)
            if (!enter_branch(bisection, answer, *tip, error))
                return false;
    }
    return true;
}

bool hunt(Bisection *bisection, Answer *answer, GError **error) {
    answer->merges = g_ptr_array_new();
    answer->suspects = g_ptr_array_new();
    answer->lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    const Course *course = &bisection->course;
    g_autoptr(GPtrArray) commits =
        list_commits(bisection, answer, course->good, course->bad, error);
    Line line = {course->good, commits};
    Bracket bracket = {0};
    Run *proof = NULL;
    if (!commits || !pin_down(bisection, &line, &bracket, &proof, error))
        return false;
    record(answer, &line, bracket, proof);
    if (!enter_merges(bisection, answer, error))
        return false;
    const SpanCommit *culprit = answer->culprit;
    return !culprit || !bisection->explains ||
           step_explain(bisection, culprit->parents[0], culprit->id, answer->proof, error);
}

void answer_on_line(const Answer *answer, const char **good, const char **bad) {
    const SpanCommit *commit = answer->merges->len ? answer->merges->pdata[0] : answer->culprit;
    *good = commit ? commit->parents[0] : answer->good;
    if (!commit)
        commit = answer->suspects->pdata[answer->suspects->len - 1];
    *bad = commit->id;
}

void answer_clear(Answer *answer) {
    g_clear_pointer(&answer->proof, run_free);
    g_clear_pointer(&answer->merges, g_ptr_array_unref);
    g_clear_pointer(&answer->suspects, g_ptr_array_unref);
    g_clear_pointer(&answer->lines, g_ptr_array_unref);
}
