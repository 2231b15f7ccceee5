#include "server/api/handlers.h"
#include "server/database/query.h"

#include <string.h>

enum { LABEL_WIDTH = 46, LETTER_WIDTH = 6, PADDING = 7 };

/* It holds no text of the project's, so nothing needs escaping. */
static json_t *draw(const char *text, const char *colour) {
    int letters = LETTER_WIDTH * (int)strlen(text);
    int width = LABEL_WIDTH + letters + 2 * PADDING;
    return json_sprintf(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='20' role='img'>"
        "<title>tiperf: %s</title><clipPath id='c'><rect width='%d' height='20' rx='3'/></clipPath>"
        "<g clip-path='url(#c)'><rect width='%d' height='20' fill='%s'/>"
        "<rect width='%d' height='20' fill='#3d4452'/></g>"
        "<g fill='#fff' font-family='Verdana,DejaVu Sans,sans-serif' font-size='11'>"
        "<text x='%d' y='14' textLength='%d'>tiperf</text>"
        "<text x='%d' y='14' textLength='%d'>%s</text></g></svg>\n",
        width, text, width, width, colour, LABEL_WIDTH, PADDING, LABEL_WIDTH - 2 * PADDING,
        LABEL_WIDTH + PADDING, letters, text);
}

json_t *api_get_badge(Request *request, GError **error) {
    const char *branch;
    if (!request_optional_name(request, "branch", &branch, error))
        return NULL;
    g_autoptr(json_t) row =
        query_row(request->database, "pages/badge", VALUES(request->project_id, branch), error);
    if (!row)
        return NULL;
    gint64 alerts = query_integer(row, "alerts");
    g_autofree char *count =
        g_strdup_printf("%" G_GINT64_FORMAT " open alert%s", alerts, alerts == 1 ? "" : "s");
    if (alerts)
        return draw(count, "#b8440b");
    return query_is(row, "measured") ? draw("no open alerts", "#1f62d0")
                                     : draw("no runs", "#687082");
}
