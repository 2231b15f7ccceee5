#include "runner/bisect/result.h"

#include "core/report/command.h"
#include "core/report/report.h"

static void add_option(GString *command, const char *option, const char *value) {
    if (!value)
        return;
    g_autofree char *word = g_strconcat(option, "=", value, NULL);
    command_add_word(command, word);
}

static void add_options(GString *command, const char *option, GStrv values) {
    for (; values && *values; values++)
        add_option(command, option, *values);
}

/* What `tiperf compare` needs to get the same subjects and workloads. */
static void add_shared_options(GString *command, const Options *options) {
    add_option(command, "--build", options->build);
    add_option(command, "--home", options->home);
    add_options(command, "--configure-arg", options->configure_arguments);
    add_option(command, "--jdk", options->jdk);
    add_option(command, "--agent", options->agent);
    add_options(command, "--arg", options->arguments);
    add_options(command, "--workloads", options->workload_folders);
}

static const SpanCommit *last_suspect(const Answer *answer) {
    return answer->suspects->pdata[answer->suspects->len - 1];
}

static char *reproducer(const Bisection *bisection, const Answer *answer, const Options *options) {
    const SpanCommit *culprit = answer->culprit;
    g_autofree char *base =
        course_operand(&bisection->course, culprit ? culprit->parents[0] : answer->good);
    g_autofree char *head =
        course_operand(&bisection->course, (culprit ? culprit : last_suspect(answer))->id);
    g_autofree char *row = symptom_options(&bisection->symptom);
    GString *command = g_string_new("tiperf compare");
    command_add_word(command, base);
    command_add_word(command, head);
    g_string_append_printf(command, " %s", row);
    add_shared_options(command, options);
    return g_string_free(command, false);
}

/* Whoever wrote a commit must not get to write escape sequences to this terminal. */
static void add_printable(GString *out, const char *text) {
    for (; *text; text++)
        g_string_append_c(out, g_ascii_iscntrl(*text) ? ' ' : *text);
}

static void add_commit(GString *out, const char *label, const Course *course,
                       const SpanCommit *commit) {
    g_autofree char *name = course_show(course, commit->id, true);
    g_string_append_printf(out, "%s%s\n", label, name);
    if (!commit->author)
        return;
    g_autofree char *about = g_strdup_printf("    %s (%s)", commit->subject, commit->author);
    add_printable(out, about);
    g_string_append_c(out, '\n');
}

char *result_text(const Bisection *bisection, const Answer *answer, const Options *options,
                  bool colour) {
    const Course *course = &bisection->course;
    GString *out = g_string_new(NULL);
    if (answer->culprit)
        add_commit(out, "First bad: ", course, answer->culprit);
    else
        g_string_append(out, "No single revision is certain. The regression is among these:\n");
    for (guint i = 0; i < answer->suspects->len; i++)
        add_commit(out, "  ", course, answer->suspects->pdata[i]);
    for (guint i = answer->merges->len; i-- > 0;)
        add_commit(out, "Merged by: ", course, answer->merges->pdata[i]);
    if (answer->proof) {
        g_autofree char *report = report_text(answer->proof, colour);
        g_string_append_printf(out, "\n%s", report);
    }
    g_autofree char *command = reproducer(bisection, answer, options);
    g_string_append_printf(out, "\nTo reproduce:\n    %s\n", command);
    return g_string_free(out, false);
}

static json_t *name_to_json(const Course *course, const char *name) {
    g_autofree char *shown = name ? course_show(course, name, true) : NULL;
    return json_text_or_null(shown);
}

static json_t *commits_to_json(const Course *course, const GPtrArray *commits) {
    json_t *list = json_array();
    for (guint i = 0; i < commits->len; i++) {
        const SpanCommit *commit = commits->pdata[i];
        json_array_append_new(list, json_pack("{so ss? ss?}", "revision",
                                              name_to_json(course, commit->id), "author",
                                              commit->author, "subject", commit->subject));
    }
    return list;
}

json_t *result_json(const Bisection *bisection, const Answer *answer, const Options *options) {
    const Course *course = &bisection->course;
    const SpanCommit *culprit = answer->culprit;
    g_autofree char *command = reproducer(bisection, answer, options);
    json_t *json =
        json_pack("{so so so sO}", "first_bad", name_to_json(course, culprit ? culprit->id : NULL),
                  "merges", commits_to_json(course, answer->merges), "reproduce",
                  json_text_or_null(command), "steps", bisection->journal.steps);
    if (culprit) {
        g_autoptr(json_t) report = report_json(answer->proof);
        json_object_update(json, json_array_get(json_object_get(report, "comparisons"), 0));
        json_object_update_new(
            json, json_pack("{ss? ss?}", "author", culprit->author, "subject", culprit->subject));
    } else {
        json_object_set_new(json, "range",
                            json_pack("{so so so}", "good", name_to_json(course, answer->good),
                                      "bad", name_to_json(course, last_suspect(answer)->id),
                                      "suspects", commits_to_json(course, answer->suspects)));
    }
    json_object_update_missing(json, bisection->journal.symptom);
    return json;
}

json_t *result_unchanged_json(const Run *run) {
    g_autoptr(json_t) report = report_json(run);
    return json_pack("{sn sO}", "first_bad", "comparisons", json_object_get(report, "comparisons"));
}
