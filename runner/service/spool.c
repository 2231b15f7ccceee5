#include "runner/service/spool.h"

#include "core/run/document.h"
#include "runner/system/folders.h"

#include <glib/gstdio.h>

#define SUFFIX ".json"

enum { ATTEMPTS = 3, PAUSE_MICROSECONDS = 100000, MAX_TROUBLES = 10 };

typedef struct {
    char *name;
    char *document;
} Unsaved;

/* The runs that found the disk full, oldest first. */
static GQueue unsaved = G_QUEUE_INIT;

static void unsaved_free(Unsaved *run) {
    g_free(run->name);
    g_free(run->document);
    g_free(run);
}

static bool save(const Unsaved *run, GError **error) {
    g_autofree char *folder = folders_state("spool", error);
    g_autofree char *path = folder ? g_build_filename(folder, run->name, NULL) : NULL;
    return path && g_file_set_contents_full(
                       path, run->document, -1,
                       G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

static void save_all(GError **error) {
    while (unsaved.head && save(unsaved.head->data, error))
        unsaved_free(g_queue_pop_head(&unsaved));
}

bool spool_add(const Run *run, GError **error) {
    Unsaved *entry = g_new(Unsaved, 1);
    entry->name = g_strdup_printf("%020" G_GINT64_FORMAT "-%s" SUFFIX, g_get_real_time(), run->id);
    entry->document = document_to_text(run);
    g_queue_push_tail(&unsaved, entry);
    bool first = unsaved.length == 1;
    save_all(first ? NULL : error);
    if (first || !unsaved.length)
        return true;
    g_prefix_error(
        error, "%u runs are lost, since they could be neither posted nor saved: ", unsaved.length);
    return false;
}

typedef struct {
    Client *client;
    SpoolListener listener;
    void *data;
    bool server_is_down;
    bool refused;
    int troubles;
    GString *report;
} Sending;

static void note(Sending *sending, const char *format, ...) G_GNUC_PRINTF(2, 3);
static void note(Sending *sending, const char *format, ...) {
    if (sending->troubles++ >= MAX_TROUBLES)
        return;
    g_string_append(sending->report, sending->report->len ? "\n" : "");
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(sending->report, format, arguments);
    va_end(arguments);
}

/* Any token may ask this, and the answer needs the database. */
static bool server_works(Client *client) {
    g_autoptr(json_t) reply =
        client_call(client, "projects?limit=1", NULL, "projects", &(long){0}, NULL);
    return reply != NULL;
}

/* The order of runs is that of released versions, so none is passed over for one mishap. */
static PostResult post(Sending *sending, const char *document, GError **error) {
    for (int attempt = 1;; attempt++) {
        g_autoptr(json_t) receipt = NULL;
        PostResult result = client_post_run(sending->client, document, &receipt, error);
        if (result == POST_STORED)
            sending->listener(document, receipt, sending->data);
        sending->refused |= result == POST_REFUSED;
        sending->server_is_down = result == POST_LATER && !server_works(sending->client);
        if (result != POST_LATER || sending->server_is_down || attempt == ATTEMPTS)
            return result;
        g_clear_error(error);
        g_usleep((gulong)attempt * PAUSE_MICROSECONDS);
    }
}

/* Returns where the file is now. */
static char *set_aside(const char *path) {
    g_autofree char *folder = folders_state("refused", NULL);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *target = folder ? g_build_filename(folder, name, NULL) : NULL;
    return g_strdup(target && g_rename(path, target) == 0 ? target : path);
}

static void send_file(Sending *sending, const char *path) {
    g_autofree char *document = NULL;
    g_autoptr(GError) cause = NULL;
    if (!g_file_get_contents(path, &document, NULL, &cause)) {
        /* A second tiperf may have sent it since the folder was listed. */
        if (!g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
            note(sending, "not posted: %s", cause->message);
        return;
    }
    PostResult result = post(sending, document, &cause);
    if (result == POST_STORED) {
        g_remove(path);
    } else if (result == POST_REFUSED) {
        g_autofree char *place = set_aside(path);
        note(sending, "the run in %s was refused: %s", place, cause->message);
    } else if (result == POST_LATER && !sending->server_is_down) {
        note(sending,
             "the server works, yet failed %d times on the run in %s, which is kept for the next "
             "`tiperf track`; delete it to give up: %s",
             ATTEMPTS, path, cause->message);
    } else {
        g_autofree char *folder = g_path_get_dirname(path);
        note(sending, "not posted, but kept in %s for the next `tiperf track`: %s", folder,
             cause->message);
    }
}

static void send_unsaved(Sending *sending) {
    g_autoptr(GError) cause = NULL;
    while (unsaved.head && !sending->server_is_down && !cause) {
        PostResult result = post(sending, ((Unsaved *)unsaved.head->data)->document, &cause);
        if (result == POST_STORED || result == POST_REFUSED)
            unsaved_free(g_queue_pop_head(&unsaved));
    }
    if (cause)
        note(sending, "not posted: %s", cause->message);
    /* What was posted has made room. */
    g_autoptr(GError) no_room = NULL;
    save_all(&no_room);
    if (no_room)
        note(sending,
             "runs that are neither posted nor saved end with this command (%u); make room, and "
             "measure them again: %s",
             unsaved.length, no_room->message);
}

bool spool_send(Client *client, SpoolListener listener, void *data, GError **error) {
    g_autoptr(GString) report = g_string_new(NULL);
    Sending sending = {client, listener, data, .report = report};
    g_autoptr(GError) cause = NULL;
    g_autofree char *folder = folders_state("spool", &cause);
    g_autoptr(GPtrArray) paths = folder ? folders_list(folder, &cause) : NULL;
    if (cause)
        note(&sending, "%s", cause->message);
    for (guint i = 0; paths && i < paths->len && !sending.server_is_down; i++)
        if (g_str_has_suffix(paths->pdata[i], SUFFIX))
            send_file(&sending, paths->pdata[i]);
    send_unsaved(&sending);
    if (sending.troubles > MAX_TROUBLES)
        g_string_append_printf(report, "\nand %d more", sending.troubles - MAX_TROUBLES);
    return !sending.troubles ||
           error_set(error, sending.refused ? ERROR_REFUSED : ERROR_FAILED, "%s", report->str);
}
