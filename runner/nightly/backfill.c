#include "runner/nightly/backfill.h"

#include "runner/jdk/hash.h"
#include "runner/nightly/operand.h"
#include "runner/nightly/voice.h"
#include "runner/system/folders.h"

static char *failure_mark(const Options *options, const char *commit) {
    g_autoptr(json_t) recipe = json_pack("[s s? s? s? s?]", commit, options->build, options->home,
                                         options->configure, options->agent);
    g_autofree char *text = json_dumps(recipe, 0);
    g_autofree char *name = hash_text(text ? text : commit);
    g_autofree char *folder = folders_state("unbuildable", NULL);
    return folder ? g_build_filename(folder, name, NULL) : NULL;
}

static bool is_wanted(const Tracker *tracker, const Backfill *backfill, const char *commit) {
    if (posted_has_measured(tracker->history, commit))
        return false;
    g_autofree char *mark = backfill->standing ? failure_mark(tracker->options, commit) : NULL;
    return !backfill->standing || (g_strcmp0(commit, backfill->tip) != 0 &&
                                   !(mark && g_file_test(mark, G_FILE_TEST_EXISTS)));
}

static void skip(Tracker *tracker, const Backfill *backfill, const RangePoint *point,
                 const GError *problem) {
    g_autofree char *what = g_strconcat("skipping ", point->tag ? point->tag : point->commit, NULL);
    voice_complain(what, problem);
    tracker->ledger->status = status_worse(tracker->ledger->status, STATUS_INCOMPLETE);
    g_autofree char *mark =
        backfill->standing ? failure_mark(tracker->options, point->commit) : NULL;
    if (mark)
        g_file_set_contents(mark, "", 0, NULL);
}

static bool track_point(Tracker *tracker, const Backfill *backfill, const Range *range,
                        const RangePoint *point, GError **error) {
    const Options *options = tracker->options;
    g_autofree char *operand = operand_with_ref(backfill->source, point->commit);
    g_autoptr(GError) problem = NULL;
    g_autoptr(Contender) head =
        options_contender(options, operand, options->head_arguments, &problem);
    if (!head) {
        skip(tracker, backfill, point, problem);
        return true;
    }
    tracker_place(tracker, head, record_is_name(point->tag) ? point->tag : NULL, NULL);
    /* The server would take it for a force-push, and abandon the branch's points. */
    if (head->subject->revision->diverged && !backfill->tip && !range->ends_at_branch)
        return error_set(error, ERROR_INPUT,
                         "%s is not on the line that this branch has posted; give the range a "
                         "--branch of its own",
                         head->subject->revision->name);
    g_autoptr(Contender) base = tracker_find_base(tracker, head);
    return tracker_measure(tracker, base, head, true, error);
}

/* Without its JDK no version of an agent can be had, which is no commit's fault. */
static bool check_jdk(const Options *options, GError **error) {
    g_autoptr(Jdk) jdk = options->jdk ? jdk_get(options->jdk, NULL, error) : NULL;
    return jdk || !options->jdk;
}

bool backfill_run(Tracker *tracker, const Backfill *backfill, Range *range, GError **error) {
    range_thin(range, (guint)tracker->options->stride, (guint)tracker->options->points);
    if (range->astray)
        g_printerr("Leaving out %u of the range, off the branch's first parents\n", range->astray);
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    for (guint i = 0; i < range->points->len; i++)
        if (is_wanted(tracker, backfill, ((RangePoint *)range->points->pdata[i])->commit))
            g_ptr_array_add(wanted, range->points->pdata[i]);
    g_printerr("%u of the range's %u revisions are left to measure\n", wanted->len,
               range->points->len);
    if (wanted->len && !check_jdk(tracker->options, error))
        return false;
    for (guint i = 0; i < wanted->len; i++)
        if (!track_point(tracker, backfill, range, wanted->pdata[i], error))
            return false;
    return true;
}
