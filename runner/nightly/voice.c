#include "runner/nightly/voice.h"

#include "core/json.h"
#include "core/report/link.h"
#include "core/report/table.h"
#include "core/run/document.h"
#include "core/run/secrets.h"
#include "runner/commands/output.h"

#include <string.h>
#include <unistd.h>

static bool quiet;

static void drop(G_GNUC_UNUSED const char *text) {}

void voice_begin(const Options *given) {
    bool watched = isatty(STDOUT_FILENO) || isatty(STDERR_FILENO);
    quiet = given->quiet || (!given->verbose && !given->operands && !watched);
    g_set_printerr_handler(quiet ? drop : NULL);
}

void voice_end(void) {
    quiet = false;
    g_set_printerr_handler(NULL);
}

bool voice_is_quiet(void) {
    return quiet;
}

void voice_complain(const char *what, const GError *problem) {
    g_autofree char *cause = secrets_remove(problem->message);
    GPrintFunc handler = g_set_printerr_handler(NULL);
    g_printerr("tiperf: %s%s%s\n", what ? what : "", what ? ": " : "", cause);
    g_set_printerr_handler(handler);
}

static bool calls_for_action(const json_t *alert) {
    const char *kind = json_text_at(alert, "kind");
    return json_is_true(json_object_get(alert, "news")) &&
           (g_strcmp0(kind, "regression") == 0 || g_strcmp0(kind, "failure") == 0);
}

static void add_alert(GString *text, const json_t *alert, const Client *client, const Run *run) {
    json_int_t id = json_integer_at(alert, "id");
    const char *title = json_text_at(alert, "title");
    g_autofree char *line =
        g_strdup_printf("Alert %lld%s%s", id, title ? ": " : "", title ? title : "");
    g_autofree char *link = link_to_alert(client_address(client), run->project, id);
    table_render_line(line, TONE_PLAIN, false, text);
    g_string_append_printf(text, "  %s\n", link);
}

static char *name_labels(const Run *run) {
    return g_strdup_printf("%s, branch %s, configuration %s\n", run->project, run->branch,
                           run->configuration);
}

void voice_announce(const Options *options, const Client *client, const char *document,
                    const json_t *receipt) {
    g_autoptr(Run) run = document_parse(document, strlen(document), NULL);
    if (!run)
        return;
    g_autofree char *page = link_to_project(client_address(client), run->project);
    g_autoptr(GString) alerts = g_string_new(NULL);
    const json_t *listed = json_object_get(receipt, "alerts");
    for (size_t i = 0; i < json_array_size(listed); i++)
        if (!quiet ||
            (run->purpose == PURPOSE_TRACK && calls_for_action(json_array_get(listed, i))))
            add_alert(alerts, json_array_get(listed, i), client, run);
    if (quiet && !alerts->len)
        return;
    g_autofree char *heading =
        quiet ? name_labels(run)
              : g_strdup_printf("Posted %srun %s: %s\n",
                                run->purpose == PURPOSE_ANCHOR ? "anchor " : "", run->id, page);
    output_text(options, heading);
    if (quiet)
        output_report(options, run);
    output_text(options, alerts->str);
}

void voice_relay(const Options *options, const Client *client, const Run *labels,
                 const json_t *reply) {
    const json_t *alerts = json_object_get(reply, "alerts");
    if (!json_array_size(alerts))
        return;
    g_autofree char *heading = name_labels(labels);
    g_autoptr(GString) text = g_string_new(heading);
    for (size_t i = 0; i < json_array_size(alerts); i++)
        add_alert(text, json_array_get(alerts, i), client, labels);
    output_text(options, text->str);
}
