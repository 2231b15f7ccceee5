#include "server/jobs/queue.h"

gint64 queue_add(const Scope *scope, const char *kind, const json_t *task, GError **error) {
    g_autofree char *text = query_json(task);
    return query_id(scope->connection, "jobs/add",
                    VALUES(SCOPE(scope), NUMBER(scope->project_id), kind, text), error);
}

bool queue_cancel(Connection *connection, gint64 id, GError **error) {
    return query_run(connection, "jobs/cancel", VALUES(NUMBER(id)), error);
}

json_t *queue_claim(Connection *connection, const char *runner, const json_t *offers,
                    gint64 lease_seconds, GError **error) {
    g_autofree char *text = query_json(offers);
    if (!query_run(connection, "jobs/offer", VALUES(runner, text), error))
        return NULL;
    json_t *job =
        query_row(connection, "jobs/claim",
                  VALUES(runner, text, NUMBER(lease_seconds), NUMBER(QUEUE_MAX_ATTEMPTS)), error);
    if (json_is_object(job)) {
        json_object_update_missing(job, json_object_get(job, "task"));
        json_object_del(job, "task");
    }
    return job;
}

bool queue_give_up(Connection *connection, GError **error) {
    return query_run(connection, "jobs/give-up", VALUES(NUMBER(QUEUE_MAX_ATTEMPTS)), error);
}
