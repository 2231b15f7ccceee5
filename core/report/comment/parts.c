/* What was compared, what could not be, and where to read more. */
#include "core/commit.h"
#include "core/report/command.h"
#include "core/report/comment/sections.h"
#include "core/report/figures.h"
#include "core/report/markup.h"
#include "core/run/secrets.h"

#include <string.h>

enum { SHORT_COMMIT = 10, MAX_SHOWN_ARGUMENTS = 4 };

static void add_subject(GString *out, const char *role, const Subject *subject, guint shared,
                        const char *repository) {
    const Revision *revision = subject->revision;
    const char *commit = revision ? revision->commit : NULL;
    g_string_append_printf(out, "- %s: ", role);
    if (commit_is_id(commit)) {
        g_autofree char *label = g_strdup_printf("`%.*s`", SHORT_COMMIT, commit);
        g_autofree char *path = g_strconcat("/commit/", commit, NULL);
        markup_link(out, label, repository, path);
    } else {
        markup_code(out, subject->name);
    }
    if (revision && revision->summary) {
        g_string_append_c(out, ' ');
        markup_code(out, revision->summary);
    }
    for (guint i = shared; i < MIN(subject->arguments->len, shared + MAX_SHOWN_ARGUMENTS); i++) {
        g_autofree char *argument = secrets_remove_from_argument(subject->arguments->pdata[i]);
        g_string_append(out, i == shared ? " with " : " ");
        markup_code(out, argument);
    }
    g_string_append(out, subject->arguments->len > shared + MAX_SHOWN_ARGUMENTS ? " …\n" : "\n");
}

static char *describe_subjects(const Run *run, const char *repository) {
    GString *text = g_string_new(NULL);
    guint shared = command_shared_arguments(run);
    add_subject(text, "Base", run->subjects->pdata[0], shared, repository);
    add_subject(text, "Head", run_head(run), shared, repository);
    if (!run->paired)
        g_string_append(text, "- The two were not measured together, so a change in the machine "
                              "looks like a change in the subject.\n");
    return g_string_free(text, false);
}

/* Runs that compare the same two commits name them once. */
void section_subjects(Draft *draft) {
    const Findings *findings = draft->findings;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    bool alike = true;
    for (const ReportPart *part = findings->parts; part < findings->parts + findings->count;
         part++) {
        if (!part->run)
            continue;
        g_ptr_array_add(texts, describe_subjects(part->run, draft->links->repository));
        g_ptr_array_add(labels, (char *)part->label);
        alike &= strcmp(texts->pdata[0], texts->pdata[texts->len - 1]) == 0;
    }
    for (guint i = 0; i < (alike ? MIN(texts->len, 1) : texts->len); i++) {
        if (!draft_takes(draft, PIECE_SUBJECTS))
            continue;
        if (!alike) {
            g_string_append(draft->out, "In ");
            markup_code(draft->out, labels->pdata[i] ? labels->pdata[i] : "");
            g_string_append(draft->out, ":\n\n");
        }
        g_string_append_printf(draft->out, "%s\n", (char *)texts->pdata[i]);
    }
}

void section_errors(Draft *draft) {
    const Findings *findings = draft->findings;
    for (const ReportPart *part = findings->parts; part < findings->parts + findings->count;
         part++) {
        if (part->run || !part->error || !draft_takes(draft, PIECE_ERROR))
            continue;
        g_auto(GStrv) halves = g_strsplit(part->error, "\n", 2);
        g_string_append(draft->out, "**Not measured**");
        if (draft_label(draft, part)) {
            g_string_append(draft->out, " in ");
            markup_code(draft->out, part->label);
        }
        g_string_append(draft->out, ": ");
        markup_code(draft->out, *halves ? *halves : "no reason was given");
        g_string_append(draft->out, "\n\n");
        if (*halves && halves[1] && draft_takes(draft, PIECE_OUTPUT))
            markup_output(draft->out, halves[1]);
    }
}

static void add_charts(const Draft *draft, const Run *run) {
    const char *name = draft->links->project ? draft->links->project : run->project;
    g_autofree char *project = g_uri_escape_string(name ? name : RUN_DEFAULT_PROJECT, NULL, false);
    g_autofree char *id = g_uri_escape_string(run->id, NULL, false);
    g_autofree char *path = g_strdup_printf("/compare?project=%s&run=%s", project, id);
    markup_link(draft->out, "Charts", draft->links->server, path);
}

void section_runs(Draft *draft) {
    const Findings *findings = draft->findings;
    GString *out = draft->out;
    for (size_t i = 0; findings->count > 1 && i < findings->count; i++) {
        const ReportPart *part = &findings->parts[i];
        if (!draft_takes(draft, PIECE_RUN))
            continue;
        g_string_append(out, i ? "| " : "| Run | Result |\n|:--|:--|\n| ");
        markup_code_in_table(out, part->label ? part->label : "");
        g_autofree char *headline = figures_headline(&findings->tallies[i]);
        g_string_append_printf(out, " | %s",
                               part->run     ? headline
                               : part->error ? "Not measured"
                                             : "Still waiting");
        if (part->run && draft->links->server) {
            g_string_append(out, " · ");
            add_charts(draft, part->run);
        }
        g_string_append(out, " |\n");
    }
    if (findings->count > 1)
        g_string_append_c(out, '\n');
}

void section_links(Draft *draft) {
    const Findings *findings = draft->findings;
    const Run *only = findings->count == 1 ? findings->parts->run : NULL;
    GString *out = draft->out;
    if (only && draft->links->server) {
        add_charts(draft, only);
        g_string_append(out, " · ");
    }
    if (draft->links->log) {
        markup_link(out, "Log", draft->links->log, "");
        g_string_append(out, " · ");
    }
    g_string_append(out, "By tiperf");
    if (only && only->machine) {
        g_string_append(out, ", on ");
        markup_code(out, only->machine);
    }
    g_string_append(out, "\n\n");
}
