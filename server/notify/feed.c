#include "server/notify/feed.h"

#include "core/report/link.h"
#include "server/database/query.h"

enum { FEED_ENTRIES = 100 };

/* XML has no way to write most control characters, or the last two of the basic plane. */
static void G_GNUC_PRINTF(2, 3) add_xml(GString *feed, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *xml = g_markup_vprintf_escaped(format, values);
    va_end(values);
    g_autoptr(GRegex) forbidden = g_regex_new("&#x1?[0-9a-f];|[\\x{FFFE}\\x{FFFF}]", 0, 0, NULL);
    g_autofree char *valid = g_regex_replace_literal(forbidden, xml, -1, 0, " ", 0, NULL);
    g_string_append(feed, valid);
}

static void add_entry(GString *feed, const char *url, const char *project, const json_t *event) {
    gint64 id = query_integer(event, "alert_id");
    g_autofree char *link = link_to_alert(url, project, id);
    g_autoptr(GString) summary = g_string_new(NULL);
    for (const char *const *key = (const char *[]){"state", "note", "bug", NULL}; *key; key++)
        if (query_column(event, *key))
            g_string_append_printf(summary, "%s: %s\n", *key, query_column(event, *key));
    const char *actor = query_column(event, "actor");
    add_xml(feed,
            "<entry><id>urn:uuid:%s</id><title>Alert %" G_GINT64_FORMAT " %s: %s</title>"
            "<updated>%s</updated><author><name>%s</name></author><link href=\"%s\"/>"
            "<summary>%s</summary></entry>\n",
            query_column(event, "uuid"), id, query_column(event, "what"),
            query_column(event, "title"), query_column(event, "happened"), actor ? actor : "tiperf",
            link, summary->str);
}

char *feed_of_project(Connection *connection, const char *url, const char *project,
                      const char *project_id, GError **error) {
    g_autoptr(json_t) events =
        query_rows(connection, "events/list", VALUES(project_id, NUMBER(FEED_ENTRIES)), error);
    if (!events)
        return NULL;
    g_autofree char *name = g_uri_escape_string(project, NULL, false);
    const char *updated = query_column(json_array_get(events, 0), "happened");
    GString *feed = g_string_new("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n");
    add_xml(
        feed,
        "<feed xmlns=\"http://www.w3.org/2005/Atom\"><id>%s/?project=%s</id>"
        "<title>tiperf alerts: %s</title><updated>%s</updated><author><name>tiperf</name></author>"
        "<link href=\"%s/?project=%s\"/><link rel=\"self\" href=\"%s/api/v1/feed?project=%s\"/>\n",
        url, name, project, updated ? updated : "1970-01-01T00:00:00Z", url, name, url, name);
    for (size_t i = 0; i < json_array_size(events); i++)
        add_entry(feed, url, project, json_array_get(events, i));
    return g_string_free(g_string_append(feed, "</feed>\n"), false);
}
