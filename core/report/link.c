#include "core/report/link.h"

char *link_to_project(const char *server, const char *project) {
    g_autofree char *name = g_uri_escape_string(project, NULL, FALSE);
    return g_strdup_printf("%s/?project=%s", server, name);
}

char *link_to_alert(const char *server, const char *project, gint64 id) {
    g_autofree char *name = g_uri_escape_string(project, NULL, FALSE);
    return g_strdup_printf("%s/alert?project=%s&id=%" G_GINT64_FORMAT, server, name, id);
}
