#include "core/report/report.h"
#include "core/run/secrets.h"
#include "runner/commands/commands.h"
#include "runner/commands/output.h"
#include "runner/commands/revive.h"
#include "runner/profile/explain.h"
#include "runner/service/posted.h"
#include "runner/service/spool.h"

#include <string.h>

enum { SHORT_HASH_LENGTH = 12 };

typedef struct {
    const Options *options;
    guint count; /* of operands */
    Client *client;
    Posted *history;
    char *branch;
    Contender *previous;
    json_t *results;
    GError *unposted; /* why runs are still in the spool */
    Status status;
} Tracking;

static void tracking_clear(Tracking *tracking) {
    g_clear_pointer(&tracking->client, client_free);
    g_clear_pointer(&tracking->history, posted_free);
    g_clear_pointer(&tracking->previous, contender_free);
    g_clear_error(&tracking->unposted);
    json_decref(tracking->results);
    g_free(tracking->branch);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tracking, tracking_clear)

static Run *new_run(const Tracking *tracking) {
    Run *run = options_new_run(tracking->options);
    if (tracking->branch) {
        g_free(run->branch);
        run->branch = g_strdup(tracking->branch);
    }
    return run;
}

static void send_spool(Tracking *tracking) {
    g_autoptr(GString) news = g_string_new(NULL);
    g_autoptr(GError) problem = NULL;
    spool_send(tracking->client, news, &problem);
    output_text(tracking->options, news->str);
    /* Trouble that has passed is not worth reporting, but a run set aside is. */
    if (!g_error_matches(tracking->unposted, TIPERF_ERROR, ERROR_REFUSED)) {
        g_clear_error(&tracking->unposted);
        tracking->unposted = g_steal_pointer(&problem);
    }
}

static void open_history(Tracking *tracking, const Jdk *first) {
    if (!tracking->options->branch && record_is_name(first->branch))
        tracking->branch = g_strdup(first->branch);
    g_autoptr(Run) labels = new_run(tracking);
    send_spool(tracking);
    tracking->history = posted_load(tracking->client, labels);
}

/* The hash of what the operand named: the agent under test, which is loaded last, or the JDK. */
static const char *content_of(const Subject *subject) {
    const GPtrArray *agents = subject->agents;
    return subject->agent && agents->len ? agents->pdata[agents->len - 1] : subject->build;
}

static bool is_other_build(const Subject *known, const Subject *subject) {
    return known && strcmp(known->revision->name, subject->revision->name) == 0 &&
           strcmp(content_of(known), content_of(subject)) != 0;
}

static void name_revision(const Tracking *tracking, guint index, Contender *contender) {
    posted_place(tracking->history, contender_origin(contender));
    Subject *subject = contender->subject;
    Revision *revision = subject->revision = revision_copy(contender_origin(contender)->revision);
    g_autofree char *own_name = revision->name;
    /* A JDK that is rebuilt in place keeps its version, and must not pass for the earlier one. */
    bool name_is_taken =
        !revision->commit &&
        (is_other_build(posted_find(tracking->history, own_name), subject) ||
         is_other_build(tracking->previous ? tracking->previous->subject : NULL, subject));
    if (tracking->options->revisions)
        revision->name = g_strdup(tracking->options->revisions[index]);
    else if (name_is_taken)
        revision->name =
            g_strdup_printf("%.150s-%.*s", own_name, SHORT_HASH_LENGTH, content_of(subject));
    else
        own_name = NULL;
}

static Contender *revive_base(const Tracking *tracking, const Contender *head) {
    const Subject *posted = posted_base(tracking->history, head->subject->revision);
    /* A list that starts with a known revision goes on from it, as when a command is repeated. */
    const Subject *known = posted_find(tracking->history, head->subject->revision->name);
    if (!posted || (known && tracking->count > 1))
        return NULL;
    g_autoptr(GError) problem = NULL;
    Contender *base = revive_subject(posted, head, &problem);
    if (!base) {
        g_autofree char *cause = secrets_remove(problem->message);
        g_printerr("Posting %s alone. The last revision posted, %s, cannot be measured again: %s\n",
                   head->subject->revision->name, posted->revision->name, cause);
        return NULL;
    }
    base->subject->revision = revision_copy(posted->revision);
    base->subject->revision->diverged = false;
    return base;
}

static void collect_results(Tracking *tracking, const Run *run) {
    json_t *json = report_json(run);
    json_t *comparisons = json_object_get(json, "comparisons");
    for (size_t i = 0; i < json_array_size(comparisons); i++)
        json_object_set_new(json_array_get(comparisons, i), "revision",
                            json_string(run_head(run)->revision->name));
    json_array_extend(json_object_get(tracking->results, "comparisons"), comparisons);
    json_object_del(json, "comparisons");
    json_array_append_new(json_object_get(tracking->results, "runs"), json);
}

static bool measure_and_post(Tracking *tracking, const Contender *base, const Contender *head,
                             GError **error) {
    g_autoptr(Run) run = new_run(tracking);
    if (!measure(&tracking->options->plan, base, head, run, error))
        return false;
    explain_run(&tracking->options->plan, base, head,
                tracking->options->explain ? EXPLAIN_CHANGES : EXPLAIN_REGRESSIONS, run);
    bool spooled = spool_add(run, error);
    tracking->status = status_worse(tracking->status, output_report(tracking->options, run));
    output_text(tracking->options, "\n");
    collect_results(tracking, run);
    if (!spooled)
        return false;
    posted_add(tracking->history, run);
    send_spool(tracking);
    return true;
}

static bool track_operand(Tracking *tracking, guint index, GError **error) {
    const Options *options = tracking->options;
    bool is_base = index == 0 && tracking->count > 1;
    g_autoptr(Contender) head =
        options_contender(options, options->operands[index],
                          is_base ? options->base_arguments : options->head_arguments, error);
    if (!head)
        return false;
    if (index == 0)
        open_history(tracking, contender_origin(head));
    name_revision(tracking, index, head);
    g_autoptr(Contender) base =
        index == 0 ? revive_base(tracking, head) : g_steal_pointer(&tracking->previous);
    /* With nothing before it, the first of several gets its points as the base of the second. */
    if ((base || !is_base) && !measure_and_post(tracking, base, head, error))
        return false;
    tracking->previous = g_steal_pointer(&head);
    return true;
}

static bool check_operands(const Options *options, guint count, GError **error) {
    if (options->revisions && g_strv_length(options->revisions) != count)
        return error_set(error, ERROR_INPUT, "give --revision once for each of the %u JDKs", count);
    if (options->base_arguments && count == 1)
        return error_set(error, ERROR_INPUT,
                         "--base-arg is for the first of several JDKs; a base that was posted "
                         "earlier has its arguments already");
    return options_check_operands(options, error);
}

static Status execute(const Options *options, GError **error) {
    g_auto(Tracking) tracking = {
        .options = options,
        .count = g_strv_length(options->operands),
        .client = client_new(error),
        .results = json_pack("{s:[], s:[]}", "comparisons", "runs"),
    };
    if (!tracking.client || !check_operands(options, tracking.count, error))
        return STATUS_USAGE;
    bool tracked = true;
    for (guint i = 0; tracked && i < tracking.count; i++)
        tracked = track_operand(&tracking, i, error);
    if (json_array_size(json_object_get(tracking.results, "runs")))
        tracked = output_json(options, tracking.results, tracked ? error : NULL) && tracked;
    if (tracked && tracking.unposted)
        g_propagate_error(error, g_steal_pointer(&tracking.unposted));
    return tracking.status;
}

const Command command_track = {
    {"track", "JDK...", 1, G_MAXUINT, OPTIONS_MEASURING | OPTIONS_PAIR | OPTIONS_HISTORY,
     "Compare each JDK with the one before it, and post to TIPERF_SERVER"},
    execute};
