#include "server/api/handlers.h"
#include "server/embedded.h"

json_t *api_get_description(Request *request G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    g_autoptr(json_t) whole = json_object();
    for (const Embedded *file = embedded_files; file->path; file++)
        if (g_str_has_prefix(file->path, "server/api/openapi/")) {
            g_autoptr(json_t) part = json_loads(file->text, 0, NULL);
            json_object_update_recursive(whole, part);
        }
    g_autofree char *text = json_dumps(whole, JSON_INDENT(1));
    return json_string(text);
}
