#include "server/store/history.h"

bool history_check(const Run *run, GError **error) {
    for (guint i = 0; i < run->subjects->len; i++) {
        const Revision *revision = ((const Subject *)run->subjects->pdata[i])->revision;
        if (!revision)
            return error_set(error, ERROR_INPUT,
                             "run.subjects[%u].revision is missing; post with `tiperf track`, "
                             "which says where each subject stands in the branch",
                             i);
        if (revision->commit && !revision->depth && run->purpose != PURPOSE_PULL)
            return error_set(error, ERROR_INPUT,
                             "run.subjects[%u].revision has a commit and no depth; give the "
                             "number of commits on its first-parent path",
                             i);
    }
    return true;
}

bool history_place(const Scope *scope, const Revision *revision, bool is_tip, Spot *spot,
                   GError **error) {
    Connection *connection = scope->connection;
    g_autoptr(json_t) row = query_row(
        connection, "revisions/place",
        VALUES(NUMBER(scope->branch_id), revision->name, revision->commit, revision->parent,
               NUMBER(revision->depth), revision->summary, query_flag(revision->merge)),
        error);
    *spot = (Spot){query_integer(row, "id"), query_integer(row, "place")};
    return row &&
           (!is_tip ||
            query_run(connection, "revisions/revive",
                      VALUES(NUMBER(spot->id), query_flag(revision->diverged)), error)) &&
           query_run(connection, "revisions/abandon-rivals", VALUES(NUMBER(spot->id)), error);
}

bool history_follow_force_push(const Scope *scope, gint64 run_id, const Revision *head,
                               GError **error) {
    return !head->diverged ||
           query_run(scope->connection, "revisions/abandon-diverged",
                     VALUES(NUMBER(scope->branch_id), head->known_ancestor, NUMBER(run_id)), error);
}
