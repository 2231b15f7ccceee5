/* Tells the forge how each round stands. */
#include "core/report/markdown.h"
#include "core/report/markup.h"
#include "core/run/document.h"
#include "server/bot/visit.h"

#include <string.h>

typedef struct {
    const json_t *row;
    const char *id;
    GArray *parts; /* of ReportPart */
    Findings *findings;
    int results;
    int running;
    gint64 place; /* of the job that is furthest back in its queue */
    bool bad;
    char *comment_url;
} Round;

static void part_clear(void *data) {
    ReportPart *part = data;
    g_free((char *)part->label);
    g_free((char *)part->error);
    if (part->run)
        run_free((Run *)part->run);
}

static void round_clear(Round *round) {
    g_clear_pointer(&round->findings, findings_free);
    g_array_unref(round->parts);
    g_free(round->comment_url);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Round, round_clear)

static void add_part(Round *round, const json_t *job) {
    const char *state = query_column(job, "state"), *document = query_column(job, "document");
    const char *configuration = query_column(job, "configuration");
    if (g_str_equal(state, "cancelled") && query_column(round->row, "ending"))
        return;
    ReportPart part = {g_strjoin(
        ", ", query_column(job, "machine"),
        g_str_equal(configuration, RUN_DEFAULT_CONFIGURATION) ? NULL : configuration, NULL)};
    if (g_str_equal(state, "queued") || g_str_equal(state, "running")) {
        round->place = MAX(round->place, query_integer(job, "place"));
        round->running += g_str_equal(state, "running") && !query_integer(job, "place");
    } else {
        const char *error = query_column(job, "error");
        part.run = document ? document_parse(document, strlen(document), NULL) : NULL;
        part.error = part.run ? NULL : g_strdup(error ? error : "the job ended without a run");
        round->results++;
    }
    g_array_append_val(round->parts, part);
}

static bool load_round(const Visit *visit, Round *round, GError **error) {
    g_autoptr(json_t) jobs =
        query_rows(visit->database, "bot/round-jobs", VALUES(round->id), error);
    g_array_set_clear_func(round->parts, part_clear);
    for (size_t i = 0; i < json_array_size(jobs); i++)
        add_part(round, json_array_get(jobs, i));
    round->findings = findings_new((ReportPart *)round->parts->data, round->parts->len,
                                   query_is(visit->settings, "strict"));
    round->bad = round->results && round->findings->status != STATUS_OK;
    round->comment_url = g_strdup(query_column(round->row, "comment_url"));
    return jobs != NULL;
}

/* A pull request's page is REPOSITORY/pull/N, or on Gitea REPOSITORY/pulls/N. */
static char *repository_page(const ForgePull *pull) {
    const char *end = g_strrstr(pull->url, "/pull");
    return end ? g_strndup(pull->url, (gsize)(end - pull->url)) : NULL;
}

/* A result for a part of the suite says so, since it replaces one for the whole. NULL for the
 * whole. */
static char *asked_globs(const Round *round) {
    const json_t *globs = json_object_get(round->row, "workloads");
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (size_t i = 0; i < json_array_size(globs); i++)
        g_strv_builder_add(builder, json_string_value(json_array_get(globs, i)));
    g_auto(GStrv) words = g_strv_builder_end(builder);
    return *words ? g_strjoinv(" ", words) : NULL;
}

/* A result that is good so far waits for the rest. If it turned a bad comment good, the rest could
 * turn it bad again, and notify everyone a second time. */
static bool show_comment(const Visit *visit, Round *round, GError **error) {
    bool whole = !round->findings->waiting && !query_column(round->row, "ending");
    if (round->results == query_integer(round->row, "shown_results") || !(round->bad || whole) ||
        query_is(round->row, "comment_replaced"))
        return true;
    g_autofree char *repository = repository_page(visit->pull);
    g_autofree char *only = asked_globs(round);
    ReportLinks links = {visit->server, visit->project, repository, .only = only};
    g_autofree char *markdown = markdown_report(round->findings, &links);
    g_autofree char *key = g_strconcat("project.", visit->project, NULL);
    ForgeComment comment = {key, markdown, round->bad,
                            .only_edit = !round->bad && !query_column(round->row, "asked_by")};
    g_clear_pointer(&round->comment_url, g_free);
    return forge_put_comment(visit->forge, visit->pull->number, &comment, &round->comment_url,
                             error) &&
           query_run(visit->database, "bot/note-comment",
                     VALUES(round->id, NUMBER(round->results), round->comment_url,
                            query_flag(round->bad)),
                     error);
}

static char *describe_wait(const Round *round) {
    GString *text = g_string_new(round->running ? "Measuring" : "Queued");
    if (round->place)
        g_string_append_printf(text, "%s number %" G_GINT64_FORMAT " in the queue",
                               round->running ? ", and another run is" : ":", round->place);
    if (round->results)
        g_string_append_printf(text, "; %d of %u runs done", round->results, round->parts->len);
    return g_string_free(text, false);
}

static char *describe_verdict(const Round *round) {
    g_autofree char *only = asked_globs(round);
    return g_strjoin("; only ", round->findings->description, only, NULL);
}

static char *describe(const Round *round, const char **state) {
    const char *ending = query_column(round->row, "ending");
    *state = "pending";
    if (query_is(round->row, "held"))
        return g_strdup(
            "A fork is measured once someone with write permission comments: @tiperf run");
    if (round->findings->pending)
        return describe_wait(round);
    bool cancelled = ending && !round->bad;
    *state = cancelled ? "error" : findings_state(round->findings);
    return cancelled ? g_strdup(ending) : describe_verdict(round);
}

static bool show_status(const Visit *visit, const Round *round, GError **error) {
    g_autofree char *context = g_strconcat("tiperf/", visit->project, NULL);
    ForgeStatus status = {context, .url = round->comment_url};
    g_autofree char *description = describe(round, &status.state);
    status.description = description;
    g_autofree char *summary = g_strconcat(status.state, ": ", description, NULL);
    if (query_is(round->row, "status_replaced") ||
        !g_strcmp0(summary, query_column(round->row, "shown_status")))
        return true;
    return forge_set_status(visit->forge, query_column(round->row, "head"), &status, error) &&
           query_run(visit->database, "bot/note-status", VALUES(round->id, summary), error);
}

static bool show_round(const Visit *visit, const json_t *row, GError **error) {
    g_auto(Round) round = {row, NUMBER(query_integer(row, "id")),
                           g_array_new(false, false, sizeof(ReportPart))};
    if (!load_round(visit, &round, error))
        return false;
    if (!show_comment(visit, &round, error)) {
        /* A pull request that is locked still takes a status. */
        if (!forge_retry_seconds(*error))
            show_status(visit, &round, NULL);
        return false;
    }
    return show_status(visit, &round, error) &&
           query_run(visit->database, "bot/note-progress",
                     VALUES(round.id, query_column(row, "progress"),
                            query_flag(!round.findings->waiting)),
                     error);
}

bool show_rounds(const Visit *visit, GError **error) {
    g_autoptr(json_t) rounds =
        query_rows(visit->database, "bot/stale-rounds", VALUES(visit->id), error);
    bool shown = rounds != NULL;
    for (size_t i = 0; i < json_array_size(rounds); i++) {
        g_autoptr(GError) problem = NULL;
        if (show_round(visit, json_array_get(rounds, i), &problem))
            continue;
        shown = false;
        g_clear_error(error);
        g_propagate_error(error, g_steal_pointer(&problem));
        if (forge_retry_seconds(*error))
            break;
    }
    return shown;
}
