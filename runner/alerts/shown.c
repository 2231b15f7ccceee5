#include "runner/alerts/shown.h"

#include "core/history/units.h"
#include "core/report/figures.h"
#include "core/report/link.h"
#include "core/report/table.h"

enum { DATE_LENGTH = sizeof "2001-02-03" - 1 };

static const char *text_of(const json_t *object, const char *key) {
    const char *text = json_text_at(object, key);
    return text ? text : "";
}

static char *whole_number(const json_t *object, const char *key) {
    return isnan(json_number_at(object, key))
               ? g_strdup("")
               : g_strdup_printf("%.0f", json_number_at(object, key));
}

static Tone tone_of(const json_t *alert) {
    if (!g_strv_contains((const char *[]){"open", "confirmed", NULL}, text_of(alert, "state")))
        return TONE_QUIET;
    return g_str_equal(text_of(alert, "kind"), "improvement") ? TONE_GOOD : TONE_BAD;
}

char *shown_list(const json_t *alerts, bool colour) {
    if (!json_array_size(alerts))
        return g_strdup("No alerts.\n");
    g_autoptr(Table) table =
        table_new((const char *[]){">id", "opened", "project", "branch", "state", "what", NULL});
    for (size_t i = 0; i < json_array_size(alerts); i++) {
        const json_t *alert = json_array_get(alerts, i);
        table_add(
            table,
            (char *[]){whole_number(alert, "id"), g_strndup(text_of(alert, "opened"), DATE_LENGTH),
                       g_strdup(text_of(alert, "project")), g_strdup(text_of(alert, "branch")),
                       g_strdup(text_of(alert, "state")), g_strdup(text_of(alert, "title"))},
            tone_of(alert), NULL);
    }
    GString *out = g_string_new(NULL);
    table_render(table, colour, out);
    return g_string_free(out, false);
}

static void G_GNUC_PRINTF(2, 3) add_line(GString *out, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    table_render_line(line, TONE_PLAIN, false, out);
}

static void add_field(GString *out, const char *label, const char *text) {
    if (*text)
        add_line(out, "  %-10s %s", label, text);
}

static void add_changes(GString *out, const json_t *changes, bool colour) {
    g_autoptr(Table) table = table_new((const char *[]){"workload", ">size", "metric", "machine",
                                                        ">change", ">interval", "verdict", NULL});
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        Estimate ratio = {json_number_at(change, "ratio"), json_number_at(change, "low"),
                          json_number_at(change, "high")};
        const char *note = *text_of(change, "recovered") ? "the series has recovered"
                           : json_is_true(json_object_get(change, "dismissed"))
                               ? "not there when measured again"
                               : json_text_at(change, "reason");
        table_add(table,
                  (char *[]){g_strdup(text_of(change, "workload")), whole_number(change, "size"),
                             g_strdup(units_metric_name(text_of(change, "metric"),
                                                        text_of(change, "unit"))),
                             g_strdup(text_of(change, "machine")), figures_ratio(ratio.value),
                             figures_ratio_interval(ratio), g_strdup(text_of(change, "verdict"))},
                  g_str_equal(text_of(change, "verdict"), "improved") ? TONE_GOOD : TONE_BAD, note);
    }
    if (json_array_size(changes))
        table_render(table, colour, g_string_append_c(out, '\n'));
}

static void add_story(GString *out, const json_t *alert) {
    const json_t *events = json_object_get(alert, "events");
    g_string_append_c(out, '\n');
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        const char *actor = text_of(event, "actor");
        add_line(out, "%.*s  %s%s%s (%s)", DATE_LENGTH, text_of(event, "happened"),
                 text_of(event, "what"), *actor ? " by " : "", actor, text_of(event, "state"));
    }
    const json_t *jobs = json_object_get(alert, "jobs");
    for (size_t i = 0; i < json_array_size(jobs); i++) {
        const json_t *job = json_array_get(jobs, i);
        const char *detail = json_is_null(json_object_get(job, "finished"))
                                 ? text_of(json_object_get(job, "progress"), "text")
                                 : text_of(job, "error");
        add_line(out, "%.*s  %s on %s: %s%s%s", DATE_LENGTH, text_of(job, "created"),
                 text_of(job, "kind"), text_of(job, "machine"), text_of(job, "state"),
                 *detail ? ", " : "", detail);
    }
}

char *shown_alert(const json_t *alert, const char *server, bool colour) {
    GString *out = g_string_new(NULL);
    const json_t *bisection = json_object_get(alert, "bisection");
    g_autofree char *id = whole_number(alert, "id");
    g_autofree char *heading =
        g_strdup_printf("Alert %s (%s): %s", id, text_of(alert, "state"), text_of(alert, "title"));
    table_render_line(heading, tone_of(alert), colour, out);
    add_field(out, "branch", text_of(alert, "branch"));
    add_field(out, "after", text_of(alert, "base_revision"));
    add_field(out, "up to", text_of(alert, "revision"));
    add_field(out, "first bad", text_of(bisection, "first_bad"));
    add_field(out, "subject",
              *text_of(bisection, "subject") ? text_of(bisection, "subject")
                                             : text_of(alert, "summary"));
    add_field(out, "reproduce", text_of(bisection, "reproduce"));
    add_field(out, "note", text_of(alert, "note"));
    add_field(out, "bug", text_of(alert, "bug"));
    g_autofree char *link =
        link_to_alert(server, text_of(alert, "project"), json_integer_at(alert, "id"));
    add_field(out, "page", link);
    add_changes(out, json_object_get(alert, "changes"), colour);
    add_story(out, alert);
    return g_string_free(out, false);
}
