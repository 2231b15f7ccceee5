#include "runner/import/results.h"

#include "core/history/table_csv.h"
#include "core/jmh/jmh.h"
#include "core/run/document.h"

bool import_is_run(const char *text, size_t length) {
    return !history_table_is(text, length) &&
           (jmh_is(text, length) || document_first_character(text, length) == '{');
}

static void set_label(char **label, const char *chosen, const char *usual) {
    if (chosen || !*label) {
        g_free(*label);
        *label = g_strdup(chosen ? chosen : usual);
    }
}

void import_label(Run *run, const ImportLabels *labels) {
    set_label(&run->project, labels->project, RUN_DEFAULT_PROJECT);
    set_label(&run->branch, labels->branch, RUN_DEFAULT_BRANCH);
    set_label(&run->machine, labels->machine, "imported");
    set_label(&run->configuration, labels->configuration, RUN_DEFAULT_CONFIGURATION);
}

static bool set_revisions(Run *run, char **names, GError **error) {
    guint count = run->subjects->len;
    bool given = names ? g_strv_length(names) == count : true;
    for (guint i = 0; given && i < count; i++) {
        Subject *subject = run->subjects->pdata[i];
        if (names) {
            if (!subject->revision)
                subject->revision = g_new0(Revision, 1);
            set_label(&subject->revision->name, names[i], NULL);
        }
        given = subject->revision != NULL;
    }
    return given ||
           error_set(error, ERROR_INPUT,
                     count == 1 ? "say which revision these results are of, with one --revision, "
                                  "such as a version or a commit's id"
                                : "say which revisions this run compares, with --revision for the "
                                  "base and again for the head");
}

/* A version 8 UUID, from a hash of all that the run says. */
static void derive_id(Run *run) {
    g_autofree char *document = document_to_text(run);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, document, -1);
    g_free(run->id);
    run->id = g_strdup_printf("%.8s-%.4s-8%.3s-a%.3s-%.12s", hash, hash + 8, hash + 12, hash + 15,
                              hash + 18);
}

/* JMH's files have no id or time of their own, and the reader's are new each time. */
static void derive_id_from_results(Run *run) {
    g_clear_pointer(&run->id, g_free);
    char *started = g_steal_pointer(&run->started), *version = g_steal_pointer(&run->tiperf);
    derive_id(run);
    run->started = started;
    run->tiperf = version;
}

Run *import_run(const char *text, size_t length, const ImportLabels *labels, GError **error) {
    bool from_jmh = jmh_is(text, length);
    g_autoptr(Run) run = (from_jmh ? jmh_read : document_parse)(text, length, error);
    if (!run)
        return NULL;
    g_autofree char *as_saved = from_jmh ? NULL : document_to_text(run);
    if (from_jmh)
        g_clear_pointer(&run->machine, g_free);
    import_label(run, labels);
    if (!set_revisions(run, labels->revisions, error))
        return NULL;
    /* `tiperf track` must not take a revision that was named by hand for one that it measured. */
    if (labels->revisions && run->purpose == PURPOSE_TRACK)
        run->purpose = PURPOSE_IMPORT;
    if (from_jmh) {
        derive_id_from_results(run);
        return g_steal_pointer(&run);
    }
    /* A run that was posted when it was measured must be known again by its id. */
    g_autofree char *as_labelled = document_to_text(run);
    if (!g_str_equal(as_saved, as_labelled))
        derive_id(run);
    return g_steal_pointer(&run);
}
