#include "runner/nightly/tracker.h"

#include "core/report/report.h"
#include "runner/commands/output.h"
#include "runner/commands/revive.h"
#include "runner/nightly/anchor.h"
#include "runner/nightly/operand.h"
#include "runner/nightly/voice.h"
#include "runner/profile/explain.h"
#include "runner/service/spool.h"

#include <string.h>

bool ledger_open(Ledger *ledger, GError **error) {
    *ledger = (Ledger){client_new(error), json_pack("{s:[], s:[]}", "comparisons", "runs")};
    return ledger->client != NULL;
}

void ledger_clear(Ledger *ledger) {
    g_clear_pointer(&ledger->client, client_free);
    json_decref(ledger->results);
}

static Run *new_run(const Tracker *tracker) {
    Run *run = options_new_run(tracker->options);
    if (tracker->branch) {
        g_free(run->branch);
        run->branch = g_strdup(tracker->branch);
    }
    return run;
}

static void announce(const char *document, const json_t *receipt, void *data) {
    const Tracker *tracker = data;
    voice_announce(tracker->options, tracker->ledger->client, document, receipt);
}

static void send_spool(Tracker *tracker) {
    g_autoptr(GError) problem = NULL;
    spool_send(tracker->ledger->client, announce, tracker, &problem);
    /* Trouble that has passed is not worth reporting, but a run set aside is. */
    if (!g_error_matches(tracker->unposted, TIPERF_ERROR, ERROR_REFUSED)) {
        g_clear_error(&tracker->unposted);
        tracker->unposted = g_steal_pointer(&problem);
    } else if (g_error_matches(problem, TIPERF_ERROR, ERROR_REFUSED)) {
        g_prefix_error(&tracker->unposted, "%s; and before that, ", problem->message);
    }
}

void tracker_open(Tracker *tracker, const char *branch) {
    if (!tracker->options->branch && record_is_name(branch))
        tracker->branch = g_strdup(branch);
    g_autoptr(Run) labels = new_run(tracker);
    send_spool(tracker);
    tracker->history = posted_load(tracker->ledger->client, labels);
}

void tracker_clear(Tracker *tracker) {
    g_clear_pointer(&tracker->history, posted_free);
    g_clear_error(&tracker->unposted);
    g_free(tracker->branch);
}

static bool is_other_build(const Subject *known, const Subject *subject) {
    return known && strcmp(known->revision->name, subject->revision->name) == 0 &&
           strcmp(operand_content(known), operand_content(subject)) != 0;
}

void tracker_place(const Tracker *tracker, Contender *head, const char *name,
                   const Contender *previous) {
    posted_place(tracker->history, contender_origin(head));
    Subject *subject = head->subject;
    Revision *revision = subject->revision = revision_copy(contender_origin(head)->revision);
    g_autofree char *own_name = revision->name;
    /* A JDK that is rebuilt in place keeps its version, and must not pass for the earlier one. */
    bool name_is_taken =
        !revision->commit && (is_other_build(posted_find(tracker->history, own_name), subject) ||
                              is_other_build(previous ? previous->subject : NULL, subject));
    revision->name = name            ? g_strdup(name)
                     : name_is_taken ? operand_long_name(own_name, subject)
                                     : g_strdup(own_name);
}

Contender *tracker_find_base(const Tracker *tracker, const Contender *head) {
    const Subject *posted = posted_base(tracker->history, head->subject->revision);
    g_autoptr(GError) problem = NULL;
    Contender *base = posted ? revive_subject(posted, head, &problem) : NULL;
    if (!problem)
        return base;
    g_prefix_error(&problem,
                   "posting %s alone. The last revision posted, %s, cannot be measured again: ",
                   head->subject->revision->name, posted->revision->name);
    /* A folder that is rebuilt in place would say so every night. */
    if (*posted->source != '/' || !voice_is_quiet())
        voice_complain(NULL, problem);
    return NULL;
}

static void collect_results(json_t *results, const Run *run) {
    json_t *json = report_json(run);
    json_t *comparisons = json_object_get(json, "comparisons");
    for (size_t i = 0; i < json_array_size(comparisons); i++)
        json_object_set_new(json_array_get(comparisons, i), "revision",
                            json_string(run_head(run)->revision->name));
    if (run->purpose == PURPOSE_TRACK)
        json_array_extend(json_object_get(results, "comparisons"), comparisons);
    json_object_del(json, "comparisons");
    json_array_append_new(json_object_get(results, "runs"), json);
}

static bool post_step(Tracker *tracker, const Contender *base, const Contender *head,
                      GError **error) {
    const Options *options = tracker->options;
    Ledger *ledger = tracker->ledger;
    g_autoptr(Run) run = new_run(tracker);
    if (!measure(&options->plan, base, head, run, error))
        return false;
    explain_run(&options->plan, base, head,
                options->explain ? EXPLAIN_CHANGES : EXPLAIN_REGRESSIONS, run);
    bool spooled = spool_add(run, error);
    ledger->status = status_worse(ledger->status, report_status(run, options->strict));
    if (!voice_is_quiet() || !spooled) {
        output_report(options, run);
        output_text(options, "\n");
    }
    collect_results(ledger->results, run);
    if (!spooled)
        return false;
    posted_add(tracker->history, run);
    send_spool(tracker);
    return true;
}

/* Its verdicts would be the same night after night, so only the server looks at them. */
static bool post_against_anchor(Tracker *tracker, const Contender *anchor, const Contender *head,
                                GError **error) {
    g_printerr("Measuring against the anchor, %s\n", anchor->subject->revision->name);
    g_autoptr(Run) run = new_run(tracker);
    run->purpose = PURPOSE_ANCHOR;
    if (!measure(&tracker->options->plan, anchor, head, run, error) || !spool_add(run, error))
        return false;
    collect_results(tracker->ledger->results, run);
    send_spool(tracker);
    return true;
}

bool tracker_measure(Tracker *tracker, Contender *base, const Contender *head, bool may_stand_alone,
                     GError **error) {
    g_autoptr(Contender) anchor = NULL;
    g_autoptr(GError) no_anchor = NULL;
    anchor_get(tracker->options, tracker->anchored_by_default, tracker->history, head, &anchor,
               &no_anchor);
    if (!base && anchor && posted_is_empty(tracker->history) && anchor_precedes(anchor, head))
        base = anchor;
    if (!base && !may_stand_alone)
        return true;
    bool serves_both = base && anchor && anchor_is(anchor, base);
    if (base)
        base->subject->anchor = serves_both;
    if (!post_step(tracker, base, head, error))
        return false;
    if (no_anchor) {
        g_propagate_error(error, g_steal_pointer(&no_anchor));
        return false;
    }
    return !anchor || serves_both || post_against_anchor(tracker, anchor, head, error);
}

bool tracker_check_posted(Tracker *tracker, GError **error) {
    if (!tracker->unposted)
        return true;
    g_propagate_error(error, g_steal_pointer(&tracker->unposted));
    return false;
}
