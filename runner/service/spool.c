#include "runner/service/spool.h"

#include "core/run/document.h"
#include "runner/system/folders.h"

#include <glib/gstdio.h>

#define SUFFIX ".json"

bool spool_add(const Run *run, GError **error) {
    g_autofree char *folder = folders_state("spool", error);
    if (!folder)
        return false;
    g_autofree char *path =
        g_strdup_printf("%s/%020" G_GINT64_FORMAT "-%s" SUFFIX, folder, g_get_real_time(), run->id);
    g_autofree char *document = document_to_text(run);
    return g_file_set_contents_full(path, document, -1,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    0600, error);
}

static void set_aside(const char *path, GError *refusal) {
    g_autofree char *folder = folders_state("refused", NULL);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *target = folder ? g_build_filename(folder, name, NULL) : NULL;
    bool moved = target && g_rename(path, target) == 0;
    refusal->code = ERROR_REFUSED;
    g_prefix_error(&refusal, "the run in %s was refused: ", moved ? target : path);
}

static PostResult send_file(Client *client, const char *path, SpoolListener listener, void *data,
                            GError **error) {
    g_autofree char *document = NULL;
    /* A second tiperf may have sent it since the folder was listed. */
    if (!g_file_get_contents(path, &document, NULL, NULL))
        return POST_STORED;
    g_autoptr(json_t) reply = NULL;
    PostResult result = client_post_run(client, document, &reply, error);
    if (result == POST_STORED) {
        listener(document, reply, data);
        g_remove(path);
    } else if (result == POST_REFUSED) {
        set_aside(path, *error);
    } else {
        g_autofree char *folder = g_path_get_dirname(path);
        g_prefix_error(error, "not posted, but kept in %s for the next `tiperf track`: ", folder);
    }
    return result;
}

bool spool_send(Client *client, SpoolListener listener, void *data, GError **error) {
    g_autofree char *folder = folders_state("spool", error);
    g_autoptr(GPtrArray) paths = folder ? folders_list(folder, error) : NULL;
    bool all_stored = paths != NULL;
    PostResult result = POST_STORED;
    for (guint i = 0; paths && i < paths->len && result != POST_LATER; i++) {
        g_autoptr(GError) cause = NULL;
        if (g_str_has_suffix(paths->pdata[i], SUFFIX))
            result = send_file(client, paths->pdata[i], listener, data, &cause);
        if (cause && all_stored) {
            g_propagate_error(error, g_steal_pointer(&cause));
            all_stored = false;
        }
    }
    return all_stored;
}
