#include "runner/nightly/visit.h"

#include "runner/jdk/eviction.h"
#include "runner/nightly/backfill.h"
#include "runner/nightly/operand.h"
#include "runner/nightly/tips.h"

#include <string.h>

static Contender *get_head(const Tracker *tracker, const char *operand, GError **error) {
    Contender *head = options_contender(tracker->options, operand, NULL, error);
    if (head)
        tracker_place(tracker, head, NULL, NULL);
    return head;
}

static bool track_head(Tracker *tracker, const Contender *head, GError **error) {
    g_autoptr(Contender) base = tracker_find_base(tracker, head);
    return tracker_measure(tracker, base, head, true, error);
}

static bool track_commit(Tracker *tracker, const char *source, const char *commit, GError **error) {
    if (posted_has_measured(tracker->history, commit)) {
        g_printerr("Nothing is new: %.12s is measured already\n", commit);
        return true;
    }
    g_autofree char *operand = operand_with_ref(source, commit);
    g_autoptr(Contender) head = get_head(tracker, operand, error);
    if (!head || !track_head(tracker, head, error))
        return false;
    /* It is the next night's base. */
    const Jdk *built = contender_origin(head);
    g_autofree char *folder = g_path_get_dirname(built->tree);
    eviction_spare(&(CacheEntry){folder}, built->mirror, operand_ref(source),
                   posted_labels(tracker->history));
    return true;
}

static bool visit_branch(Tracker *tracker, const char *newest, bool backfill_only, GError **error) {
    const Options *options = tracker->options;
    g_autoptr(Mirror) mirror = mirror_open_operand(newest, error);
    g_autofree char *tip = mirror ? tips_find_commit(mirror, error) : NULL;
    if (!tip)
        return false;
    Backfill backfill = {options->operands[0], tip, !backfill_only};
    g_auto(Range) range = {0};
    g_autoptr(GError) problem = NULL;
    /* The past comes first, so that the tip is compared with its end. */
    if (options->backfill && range_find(&range, mirror, options->backfill, tip, &problem))
        backfill_run(tracker, &backfill, &range, &problem);
    if (!backfill_only && !track_commit(tracker, options->operands[0], tip, error))
        return false;
    if (!problem)
        return true;
    g_propagate_prefixed_error(error, g_steal_pointer(&problem), "backfill: ");
    return false;
}

static bool is_posted(const Tracker *tracker, const char *operand) {
    if (posted_is_empty(tracker->history))
        return false;
    /* A vendor's exact version need not be fetched to be recognised. */
    if (operand_is_vendors(operand) &&
        posted_has_measured(tracker->history, strchr(operand, ':') + 1))
        return true;
    g_autoptr(Contender) head = get_head(tracker, operand, NULL);
    return head && posted_has_measured(tracker->history, head->subject->revision->name);
}

/* The server appends releases as they come, so only those after the last one posted are new, and
 * one that fails holds up the rest. */
static bool visit_releases(Tracker *tracker, const char *newest, GError **error) {
    guint count = g_strv_length(tracker->options->operands), next = count;
    g_autofree const char **sources =
        g_memdup2(tracker->options->operands, count * sizeof *sources);
    sources[count - 1] = newest;
    while (next > 0 && !is_posted(tracker, sources[next - 1]))
        next--;
    if (next == count)
        g_printerr("Nothing is new: the last release is measured already\n");
    for (; next < count; next++) {
        g_autoptr(Contender) head = get_head(tracker, sources[next], error);
        if (!head || (!posted_has_measured(tracker->history, head->subject->revision->name) &&
                      !track_head(tracker, head, error)))
            return false;
    }
    return true;
}

bool visit_watch(Tracker *tracker, const Watch *watch, bool backfill_only, GError **error) {
    g_autofree char *newest = tips_operand(watch, error);
    return newest && (watch_is_git(watch) ? visit_branch(tracker, newest, backfill_only, error)
                                          : visit_releases(tracker, newest, error));
}
