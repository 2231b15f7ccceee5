#include "server/api/handlers.h"
#include "server/embedded.h"

#include <string.h>

#define FOLDER "workloads/"

/* The group [*] has what the others leave out. */
static json_t *text_of(GKeyFile *manifest, const char *workload, const char *key) {
    const char *group = g_key_file_has_key(manifest, workload, key, NULL) ? workload : "*";
    g_autofree char *text = g_key_file_get_value(manifest, group, key, NULL);
    return json_string(text ? text : "");
}

static void add_family(json_t *workloads, const Embedded *file) {
    const char *family = file->path + strlen(FOLDER);
    g_autoptr(GKeyFile) manifest = g_key_file_new();
    g_key_file_load_from_data(manifest, file->text, -1, G_KEY_FILE_NONE, NULL);
    g_auto(GStrv) names = g_key_file_get_groups(manifest, NULL);
    for (char **name = names; *name; name++)
        if (!g_str_equal(*name, "*"))
            json_array_append_new(workloads,
                                  json_pack("{ss ss% so so so}", "name", *name, "family", family,
                                            strcspn(family, "/"), "description",
                                            text_of(manifest, *name, "description"), "functions",
                                            text_of(manifest, *name, "functions"), "events",
                                            text_of(manifest, *name, "events")));
}

json_t *api_list_workloads(Request *request G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    json_t *workloads = json_array();
    for (const Embedded *file = embedded_files; file->path; file++)
        if (g_str_has_prefix(file->path, FOLDER))
            add_family(workloads, file);
    return json_pack("{so}", "workloads", workloads);
}
