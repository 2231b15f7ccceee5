#include "runner/commands/commands.h"
#include "runner/commands/output.h"
#include "runner/commands/reports.h"
#include "runner/commands/result_file.h"
#include "runner/commands/saved.h"
#include "runner/git/history.h"
#include "runner/jdk/failure.h"
#include "runner/profile/explain.h"

static char *label;

static const GOptionEntry entries[] = {
    REPORTS_ENTRIES,
    {"label", 0, 0, G_OPTION_ARG_STRING, &label, "What a joined report calls this run", "NAME"},
    {NULL},
};

static Run *labelled(Run *run) {
    if (run && label) {
        g_free(run->configuration);
        run->configuration = g_strdup(label);
    }
    return run;
}

/* A report names the commits, and is posted to the head's. */
static void name_commit(Subject *subject, const Contender *contender) {
    const Revision *revision = contender_origin(contender)->revision;
    if (revision->commit)
        subject->revision = revision_copy(revision);
}

static Run *measure_subjects(const Options *options, GError **error) {
    g_autoptr(Contender) base =
        options_contender(options, options->operands[0], options->base_arguments, error);
    g_autoptr(Contender) head =
        base ? options_contender(options, options->operands[1], options->head_arguments, error)
             : NULL;
    g_autoptr(Run) run = options_new_run(options);
    if (!head || !measure(&options->plan, base, head, run, error))
        return NULL;
    name_commit(run->subjects->pdata[0], base);
    name_commit(run_head(run), head);
    if (options->explain)
        explain_run(&options->plan, base, head, EXPLAIN_CHANGES, run);
    return g_steal_pointer(&run);
}

static void send_reports(const Options *options, const Run *labels, ReportPart part,
                         const char *commit, GError **error) {
    g_autofree char *name = saved_label(labels->configuration, labels->shard, labels->shards);
    part.label = name;
    g_autoptr(Findings) findings = findings_new(&part, 1, options->strict);
    reports_send(findings, commit, error);
}

/* A commit that does not build has no subject to name it. */
static char *resolve_commit(const char *operand) {
    Address *address = address_is_operand(operand) ? address_parse(operand, NULL) : NULL;
    g_autoptr(Mirror) mirror = address ? mirror_open(address, NULL) : NULL;
    Revision *revision = g_new0(Revision, 1);
    g_autofree char *branch = NULL;
    if (mirror)
        history_resolve(mirror, revision, &branch, NULL);
    char *commit = g_strdup(revision->commit);
    revision_free(revision);
    return commit;
}

/* A build that fails is news for the pull request too. */
static void report_failure(const Options *options, const GError *cause) {
    g_autofree char *message = g_strjoin("\n", cause->message, failure_output(cause), NULL);
    g_autoptr(Run) blank = labelled(options_new_run(options));
    g_autofree char *commit =
        options->json || reports.posting.wanted ? resolve_commit(options->operands[1]) : NULL;
    g_autoptr(json_t) json = saved_failure(blank, commit, message);
    g_autoptr(GError) error = NULL;
    bool saved = output_json(options, json, &error);
    send_reports(options, blank, (ReportPart){.error = message}, commit, saved ? &error : NULL);
    if (error)
        g_printerr("tiperf: %s\n", error->message);
}

static bool check_options(const Options *options, bool files, GError **error) {
    if (files && options->explain)
        return error_set(
            error, ERROR_INPUT,
            "--explain profiles running JVMs, so it takes two JDKs and no result file");
    if (label && !record_is_name(label))
        return error_set(error, ERROR_INPUT, "--label takes 1 to %d bytes on one line",
                         RECORD_MAX_NAME_BYTES);
    return reports_check(options, error) && (files || options_check_operands(options, error));
}

static Status execute(const Options *options, GError **error) {
    bool files = result_file_is(options->operands[0]) || result_file_is(options->operands[1]);
    if (!check_options(options, files, error))
        return STATUS_INCOMPLETE;
    g_autoptr(Run) run =
        labelled(files ? result_file_join(options, error) : measure_subjects(options, error));
    if (!run) {
        if (!files)
            report_failure(options, *error);
        return STATUS_INCOMPLETE;
    }
    Status status = output_run(options, run, error);
    send_reports(options, run, (ReportPart){.run = run}, saved_head_of(run), *error ? NULL : error);
    return status;
}

const Command command_compare = {{"compare", "BASE HEAD", 2, 2, OPTIONS_MEASURING | OPTIONS_PAIR,
                                  "Compare two JDKs, or two result files", entries},
                                 execute};
