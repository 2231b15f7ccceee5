#include "server/alerts/recovery.h"

bool recovery_is_awaited(const Change *change) {
    return change->verdict == VERDICT_REGRESSED && change->standing == STANDING_REPORTED &&
           !change->recovered.id;
}

/* A step back to an earlier revision happened after the revision that it left. */
static int compare_order(const void *left, const void *right) {
    const Change *one = *(Change *const *)left;
    const Change *other = *(Change *const *)right;
    gint64 lead = MAX(one->span.base.place, one->span.head.place) -
                  MAX(other->span.base.place, other->span.head.place);
    return (lead > 0) - (lead < 0);
}

static void recover(Change *regression, const Change *improvement) {
    regression->recovered = improvement->span.head;
    regression->changed = true;
}

void recovery_extend(GPtrArray *changes, Change *change, Spot head) {
    gint64 old_head = change->span.head.id;
    change->span.head = head;
    for (guint i = 0; change->verdict == VERDICT_IMPROVED && i < changes->len; i++) {
        Change *other = changes->pdata[i];
        if (other->cause != CAUSE_FAILURE && other->recovered.id == old_head)
            recover(other, change);
    }
}

/* A revert undoes one regression, whatever has happened since. */
static bool match_alone(Change *const *ordered, guint last) {
    const Change *improvement = ordered[last];
    for (guint i = 0; i < last; i++)
        if (ordered[i]->recovered.id == improvement->span.head.id)
            return false;
    for (guint i = last; i-- > 0;) {
        double rest = change_harm(ordered[i]) + change_harm(improvement);
        if (recovery_is_awaited(ordered[i]) &&
            change_is_used_up(ordered[i], fabs(rest),
                              hypot(change_error(ordered[i]), change_error(improvement)))) {
            recover(ordered[i], improvement);
            return true;
        }
    }
    return false;
}

/* Marks the regressions that were undone before `last`, and the improvements that did it. */
static bool *find_cancelled(Change *const *ordered, guint last) {
    bool *cancelled = g_new(bool, last + 1);
    gint64 undone_until = 0;
    for (guint i = 0; i < last; i++) {
        Spot recovered = ordered[i]->recovered;
        cancelled[i] = ordered[i]->verdict == VERDICT_IMPROVED
                           ? ordered[i]->span.head.place <= undone_until
                           : recovered.id && recovered.place < ordered[last]->span.head.place;
        if (cancelled[i])
            undone_until = MAX(undone_until, recovered.place);
    }
    return cancelled;
}

/* Returns whether the series is now where it was before some regression, and no better. */
static bool match_together(Change *const *ordered, guint last) {
    double rest = change_harm(ordered[last]);
    double error = change_error(ordered[last]);
    bool only_undid = false;
    g_autofree bool *cancelled = find_cancelled(ordered, last);
    for (guint i = last; i-- > 0;) {
        if (cancelled[i])
            continue;
        rest += change_harm(ordered[i]);
        error = hypot(error, change_error(ordered[i]));
        if (recovery_is_awaited(ordered[i]) && change_is_used_up(ordered[i], rest, error)) {
            recover(ordered[i], ordered[last]);
            only_undid = change_is_used_up(ordered[i], -rest, error);
        }
    }
    return only_undid;
}

void recovery_match(GPtrArray *changes) {
    g_autoptr(GPtrArray) real = g_ptr_array_new();
    for (guint i = 0; i < changes->len; i++) {
        Change *change = changes->pdata[i];
        if (change->cause != CAUSE_FAILURE && change->standing >= STANDING_REPORTED &&
            !change->denied)
            g_ptr_array_add(real, change);
    }
    g_ptr_array_sort(real, compare_order);
    Change *const *ordered = (Change *const *)real->pdata;
    for (guint i = 0; i < real->len; i++) {
        Change *change = ordered[i];
        if (change->verdict == VERDICT_IMPROVED && change->standing == STANDING_REPORTED &&
            (match_alone(ordered, i) || match_together(ordered, i)) && !change->alert_id) {
            change->standing = STANDING_RECOVERY;
            change->changed = true;
        }
    }
}
