#include "core/report/cases.h"

#include "core/report/figures.h"
#include "core/report/markup.h"
#include "core/run/secrets.h"

#include <string.h>

typedef enum { CASE_PASSED, CASE_FAILURE, CASE_ERROR, CASE_SKIPPED, CASE_RESULTS } CaseResult;

/* Each text is one printable line. A case keeps its names from run to run. */
typedef struct {
    const ReportPart *part;
    char *workload;
    char *name;
    CaseResult result;
    char *message;
} Case;

static void case_clear(void *data) {
    Case *one = data;
    g_free(one->workload);
    g_free(one->name);
    g_free(one->message);
}

static void add_case(GArray *cases, const ReportPart *part, const char *workload, const char *name,
                     CaseResult result, const char *message) {
    g_autofree char *clean = secrets_remove(message);
    Case one = {part, markup_printable(workload), g_strdup(name), result, markup_printable(clean)};
    g_array_append_val(cases, one);
}

static CaseResult result_of(const Finding *finding, bool strict) {
    Verdict verdict = finding->comparison.verdict;
    if (finding_is_bad(finding, strict))
        return verdict == VERDICT_REGRESSED ? CASE_FAILURE : CASE_ERROR;
    return verdict == VERDICT_SAME || verdict == VERDICT_IMPROVED ? CASE_PASSED : CASE_SKIPPED;
}

static void add_row(GArray *cases, const Finding *finding, bool strict) {
    const Cost *head = &finding->comparison.head;
    g_autoptr(GString) name = g_string_new(figures_metric(head));
    if (head->row->size)
        g_string_append_printf(name, " at size %d", head->row->size);
    g_auto(FindingCells) cells = finding_cells(finding);
    g_autoptr(GString) message = g_string_new(verdict_names[finding->comparison.verdict]);
    if (*cells.change)
        g_string_append_printf(message, " %s", cells.change);
    if (*cells.interval)
        g_string_append_printf(message, " (%s)", cells.interval);
    if (*cells.base && *cells.head)
        g_string_append_printf(message, ", from %s to %s", cells.base, cells.head);
    if (cells.note)
        g_string_append_printf(message, ": %s", cells.note);
    add_case(cases, finding->part, head->trial->name, name->str, result_of(finding, strict),
             message->str);
}

static int by_name(const void *left, const void *right) {
    const Finding *one = left, *other = right;
    const Cost *first = &one->comparison.head, *second = &other->comparison.head;
    if (one->part != other->part)
        return one->part < other->part ? -1 : 1;
    if (first->trial != second->trial)
        return strcmp(first->trial->name, second->trial->name);
    return first->row->metric != second->row->metric
               ? (int)first->row->metric - (int)second->row->metric
               : first->row->size - second->row->size;
}

/* Each part ends with a case for the run as a whole, which no row can stand for. */
static void add_run(GArray *cases, const ReportPart *part, const Tally *tally) {
    if (!part->run)
        add_case(cases, part, "run", "measured", part->error ? CASE_ERROR : CASE_SKIPPED,
                 part->error ? part->error : "still waiting");
    else if (tally_status(tally, false) == STATUS_INCOMPLETE && !tally->rows[VERDICT_FAILED] &&
             !tally->lost_support)
        add_case(cases, part, "run", "measured", CASE_ERROR, "nothing was decided");
    else
        add_case(cases, part, "run", "measured", CASE_PASSED, "");
}

static GArray *list_cases(const Findings *findings) {
    GArray *cases = g_array_new(false, false, sizeof(Case));
    g_array_set_clear_func(cases, case_clear);
    g_autoptr(GArray) rows = g_array_copy(findings->rows);
    g_array_sort(rows, by_name);
    for (size_t i = 0, next = 0; i < findings->count; i++) {
        const ReportPart *part = &findings->parts[i];
        for (; next < rows->len && g_array_index(rows, Finding, next).part == part; next++)
            add_row(cases, &g_array_index(rows, Finding, next), findings->strict);
        add_run(cases, part, &findings->tallies[i]);
    }
    return cases;
}

char *cases_tap(const Findings *findings) {
    g_autoptr(GArray) cases = list_cases(findings);
    GString *out = g_string_new(NULL);
    g_string_printf(out, "TAP version 13\n1..%u\n# %s\n", cases->len, findings->description);
    for (guint i = 0; i < cases->len; i++) {
        const Case *one = &g_array_index(cases, Case, i);
        const char *given = one->part->label;
        g_autofree char *label = markup_printable(given ? given : "");
        g_autofree char *name =
            g_strconcat(label, given ? ": " : "", one->workload, " ", one->name, NULL);
        bool passes = one->result == CASE_PASSED || one->result == CASE_SKIPPED;
        /* A # would begin a directive, and not every reader knows the escape for it. */
        g_string_append_printf(out, "%s %u - %s", passes ? "ok" : "not ok", i + 1,
                               g_strdelimit(name, "#", '_'));
        if (*one->message)
            g_string_append_printf(out, "%s%s", one->result == CASE_SKIPPED ? " # SKIP " : "\n# ",
                                   one->message);
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, false);
}

static void G_GNUC_PRINTF(2, 3) add_xml(GString *out, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, values);
    va_end(values);
    g_string_append(out, text);
}

static void add_suite(GString *out, const Case *cases, guint count) {
    static const char *const elements[] = {
        [CASE_FAILURE] = "failure", [CASE_ERROR] = "error", [CASE_SKIPPED] = "skipped"};
    int counts[CASE_RESULTS] = {0};
    for (guint i = 0; i < count; i++)
        counts[cases[i].result]++;
    const ReportPart *part = cases->part;
    g_autofree char *given = g_strjoin(".", "tiperf", part->label, NULL);
    g_autofree char *suite = markup_printable(given);
    add_xml(out,
            "  <testsuite name=\"%s\" tests=\"%u\" failures=\"%d\" errors=\"%d\" skipped=\"%d\" "
            "time=\"%.3f\">\n",
            suite, count, counts[CASE_FAILURE], counts[CASE_ERROR], counts[CASE_SKIPPED],
            part->run ? part->run->seconds : 0);
    for (const Case *one = cases; one < cases + count; one++) {
        add_xml(out, "    <testcase classname=\"%s.%s\" name=\"%s\">", suite, one->workload,
                one->name);
        if (one->result != CASE_PASSED)
            add_xml(out, "<%s message=\"%s\">%s</%s>", elements[one->result], one->message,
                    one->message, elements[one->result]);
        else if (*one->message)
            add_xml(out, "<system-out>%s</system-out>", one->message);
        g_string_append(out, "</testcase>\n");
    }
    g_string_append(out, "  </testsuite>\n");
}

char *cases_junit(const Findings *findings) {
    g_autoptr(GArray) list = list_cases(findings);
    const Case *cases = (const Case *)list->data;
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    for (guint start = 0, end = 0; start < list->len; start = end) {
        while (end < list->len && cases[end].part == cases[start].part)
            end++;
        add_suite(out, &cases[start], end - start);
    }
    return g_string_free(g_string_append(out, "</testsuites>\n"), false);
}
