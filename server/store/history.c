#include "server/store/history.h"

#include "server/database/query.h"

bool history_check(const Run *run, GError **error) {
    for (guint i = 0; i < run->subjects->len; i++) {
        const Revision *revision = ((const Subject *)run->subjects->pdata[i])->revision;
        if (!revision)
            return error_set(error, ERROR_INPUT,
                             "run.subjects[%u].revision is missing; post with `tiperf track`, "
                             "which says where each subject stands in the branch",
                             i);
        if (revision->commit && !revision->depth)
            return error_set(error, ERROR_INPUT,
                             "run.subjects[%u].revision has a commit and no depth; give the "
                             "number of commits on its first-parent path",
                             i);
    }
    return true;
}

char *history_place(Connection *connection, const char *branch_id, const Revision *revision,
                    bool is_head, GError **error) {
    g_autofree char *depth = g_strdup_printf("%d", revision->depth);
    g_autofree char *id = query_id(connection, "revisions/place",
                                   VALUES(branch_id, revision->name, revision->commit,
                                          revision->parent, depth, revision->summary),
                                   error);
    if (!id ||
        (is_head && !query_run(connection, "revisions/revive",
                               VALUES(id, query_flag(revision->diverged)), error)) ||
        !query_run(connection, "revisions/abandon-rivals", VALUES(id), error))
        return NULL;
    return g_steal_pointer(&id);
}

bool history_follow_force_push(Connection *connection, const char *branch_id, const char *run_id,
                               const Revision *head, GError **error) {
    return !head->diverged || query_run(connection, "revisions/abandon-diverged",
                                        VALUES(branch_id, head->known_ancestor, run_id), error);
}
