#include "server/store/store.h"

#include "core/run/document.h"
#include "core/run/secrets.h"
#include "server/database/query.h"
#include "server/store/history.h"
#include "server/store/results.h"

enum { BASE, HEAD };

/* A run on its way into the database, and the ids that its parts have been given. */
typedef struct {
    Connection *connection;
    const Run *run;
    const char *project_id;
    const char *branch_id;
    char *run_id;
    char *revision_ids[RUN_MAX_SUBJECTS];
    char *subject_ids[RUN_MAX_SUBJECTS];
} Post;

static void post_clear(Post *post) {
    g_free(post->run_id);
    for (int i = 0; i < RUN_MAX_SUBJECTS; i++) {
        g_free(post->revision_ids[i]);
        g_free(post->subject_ids[i]);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Post, post_clear)

/* Leaves `run_id` unset for a duplicate. */
static bool add_run(Post *post, GError **error) {
    const Run *run = post->run;
    /* PostgreSQL reads fewer forms of ISO 8601 than a document may use. */
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(run->started, NULL);
    g_autofree char *started = g_strdup_printf("%" G_GINT64_FORMAT, g_date_time_to_unix(time));
    g_autofree char *document = document_to_text(run);
    g_autoptr(json_t) row =
        query_row(post->connection, "runs/create",
                  VALUES(post->project_id, run->id, post->branch_id, run->machine,
                         run->configuration, run->host->name, run->host->kernel, started, document),
                  error);
    post->run_id = g_strdup(query_column(row, "id"));
    return row != NULL;
}

static bool add_subjects(Post *post, GError **error) {
    for (guint i = 0; i < post->run->subjects->len; i++) {
        const Subject *subject = post->run->subjects->pdata[i];
        bool is_head = subject == run_head(post->run);
        post->revision_ids[i] =
            history_place(post->connection, post->branch_id, subject->revision, is_head, error);
        if (!post->revision_ids[i])
            return false;
        g_autofree char *text = results_subject(subject);
        post->subject_ids[i] =
            query_id(post->connection, "runs/add-subject",
                     VALUES(post->run_id, query_flag(is_head), post->revision_ids[i], text), error);
        if (!post->subject_ids[i])
            return false;
    }
    return history_follow_force_push(post->connection, post->branch_id, post->run_id,
                                     run_head(post->run)->revision, error);
}

/* The head goes first, so that a base at the same revision finds its points there. */
static bool add_points(const Post *post, GError **error) {
    int head = (int)post->run->subjects->len - 1;
    for (int i = head; i >= 0; i--) {
        g_autofree char *points = results_points(post->run, i);
        if ((i == head &&
             !query_run(post->connection, "series/create", VALUES(post->run_id, points), error)) ||
            !query_run(post->connection, "series/add-points", VALUES(post->subject_ids[i], points),
                       error))
            return false;
    }
    return true;
}

/* Whatever such a run finds is noise. */
static bool compares_subject_with_itself(const Post *post) {
    const Subject *base = post->run->subjects->pdata[BASE];
    const Subject *head = post->run->subjects->pdata[HEAD];
    return g_strcmp0(post->revision_ids[BASE], post->revision_ids[HEAD]) == 0 &&
           g_str_equal(base->build, head->build) &&
           record_texts_equal(base->arguments, head->arguments) &&
           record_texts_equal(base->agents, head->agents);
}

static bool add_verdicts(const Post *post, GError **error) {
    if (post->run->subjects->len == 1)
        return true;
    bool regressed = false;
    g_autofree char *verdicts = results_verdicts(post->run, &regressed);
    if (!query_run(post->connection, "runs/add-verdicts", VALUES(post->run_id, verdicts), error))
        return false;
    return !regressed || compares_subject_with_itself(post) ||
           query_run(post->connection, "alerts/open",
                     VALUES(post->run_id, post->revision_ids[BASE], post->revision_ids[HEAD]),
                     error);
}

json_t *store_run(Connection *connection, Run *run, GError **error) {
    secrets_remove_from_run(run);
    if (!history_check(run, error) || !query_script(connection, "BEGIN", error))
        return NULL;
    g_autoptr(json_t) branch =
        query_row(connection, "projects/lock-branch", VALUES(run->project, run->branch), error);
    g_auto(Post) post = {connection, run, query_column(branch, "project_id"),
                         query_column(branch, "branch_id")};
    if (!branch || !add_run(&post, error))
        return NULL;
    bool duplicate = !post.run_id;
    if (!duplicate &&
        !(add_subjects(&post, error) && add_points(&post, error) && add_verdicts(&post, error)))
        return NULL;
    g_autoptr(json_t) receipt =
        query_row(connection, "runs/receipt", VALUES(post.project_id, run->id), error);
    if (!receipt || !query_script(connection, duplicate ? "ROLLBACK" : "COMMIT", error))
        return NULL;
    json_object_set_new(receipt, "duplicate", json_boolean(duplicate));
    return g_steal_pointer(&receipt);
}
