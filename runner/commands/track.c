#include "runner/commands/commands.h"
#include "runner/commands/output.h"
#include "runner/git/span.h"
#include "runner/nightly/backfill.h"
#include "runner/nightly/night.h"
#include "runner/nightly/operand.h"
#include "runner/nightly/shard.h"
#include "runner/nightly/tips.h"
#include "runner/nightly/voice.h"

static bool track_list(Tracker *tracker, GError **error) {
    const Options *options = tracker->options;
    g_autoptr(Contender) previous = NULL;
    for (guint i = 0; options->operands[i]; i++) {
        bool is_base = i == 0 && options->operands[1];
        g_autoptr(Contender) head =
            options_contender(options, options->operands[i],
                              is_base ? options->base_arguments : options->head_arguments, error);
        if (!head)
            return false;
        if (i == 0)
            tracker_open(tracker, contender_origin(head)->branch);
        tracker_place(tracker, head, options->revisions ? options->revisions[i] : NULL, previous);
        /* A list that starts with a known revision goes on from it, as when it is repeated. */
        bool goes_on = is_base && posted_find(tracker->history, head->subject->revision->name);
        g_autoptr(Contender) base = i > 0     ? g_steal_pointer(&previous)
                                    : goes_on ? NULL
                                              : tracker_find_base(tracker, head);
        /* With nothing before it, the first of several gets its points as the second's base. */
        if (!goes_on && !tracker_measure(tracker, base, head, !is_base, error))
            return false;
        previous = g_steal_pointer(&head);
    }
    return true;
}

static bool track_range(Tracker *tracker, GError **error) {
    const Options *options = tracker->options;
    const char *operand = options->operands[0];
    g_autoptr(Mirror) mirror = mirror_open_operand(operand, error);
    g_auto(Range) range = {0};
    if (!mirror || !range_find(&range, mirror, operand_ref(operand), NULL, error))
        return false;
    tracker_open(tracker, range.branch);
    /* A commit that was merged from the side would displace the posted one of its depth. */
    const RangePoint *last = range.points->pdata[range.points->len - 1];
    g_autofree char *tip = g_strdup(posted_newest_commit(tracker->history));
    if (!tip || !span_descends(mirror, last->commit, tip))
        return backfill_run(tracker, &(Backfill){operand}, &range, error);
    g_auto(Range) on_line = {0};
    return range_find(&on_line, mirror, operand_ref(operand), tip, error) &&
           backfill_run(tracker, &(Backfill){operand, tip}, &on_line, error);
}

static bool has_range(const Options *options) {
    for (char **operand = options->operands; *operand; operand++)
        if (range_is_written(operand_ref(*operand)))
            return true;
    return false;
}

static bool check_operands(const Options *options, GError **error) {
    guint count = g_strv_length(options->operands);
    if (options->watches || options->tips || options->print_tips || options->backfill)
        return error_set(error, ERROR_INPUT,
                         "--watch, --backfill, --tips and --print-tips are for the configuration "
                         "file's watches, so give no JDK; a range is also git:URL#A..B");
    if (has_range(options) && (count > 1 || options->revisions))
        return error_set(error, ERROR_INPUT, "a range takes no other JDK, and no --revision");
    if (!has_range(options) && (options->stride || options->points))
        return error_set(error, ERROR_INPUT,
                         "--stride and --points thin a range, such as git:URL#A..B");
    if (options->revisions && g_strv_length(options->revisions) != count)
        return error_set(error, ERROR_INPUT, "give --revision once for each of the %u JDKs", count);
    if (options->base_arguments && count == 1)
        return error_set(error, ERROR_INPUT,
                         "--base-arg is for the first of several JDKs; a base that was posted "
                         "earlier has its arguments already");
    return options_check_operands(options, error);
}

static Status track_operands(const Options *options, GError **error) {
    g_auto(Ledger) ledger = {0};
    if (!ledger_open(&ledger, error) || !check_operands(options, error))
        return STATUS_USAGE;
    if (!options->workloads->len)
        return shard_report_empty(options, error);
    g_auto(Tracker) tracker = {&ledger, options};
    bool tracked = has_range(options) ? track_range(&tracker, error) : track_list(&tracker, error);
    if (tracked || json_array_size(json_object_get(ledger.results, "runs")))
        tracked = output_json(options, ledger.results, tracked ? error : NULL) && tracked;
    if (tracked)
        tracker_check_posted(&tracker, error);
    return ledger.status;
}

static Status execute(const Options *options, GError **error) {
    if (options->verbose && options->quiet) {
        error_set(error, ERROR_INPUT, "give --verbose or --quiet, not both");
        return STATUS_USAGE;
    }
    voice_begin(options);
    Status status = options->operands ? track_operands(options, error) : night_run(options, error);
    voice_end();
    return status;
}

const Command command_track = {
    {"track", "[JDK...]", 0, G_MAXUINT,
     OPTIONS_MEASURING | OPTIONS_PAIR | OPTIONS_HISTORY | OPTIONS_WATCHES,
     "Compare each JDK with the one before it, and post; with none, do each watch of tiperf.ini"},
    execute};
