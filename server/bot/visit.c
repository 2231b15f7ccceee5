#include "server/bot/rounds.h"
#include "server/log/log.h"

void visit_log(const char *project, gint64 number, const GError *problem) {
    log_error("bot", problem, json_pack("{ss sI}", "project", project, "pull", (json_int_t)number));
}

static bool refresh(Visit *visit, GError **error) {
    const ForgePull *pull = visit->pull;
    g_autoptr(json_t) row =
        query_row(visit->database, "bot/refresh-pull",
                  VALUES(visit->id, pull->title, pull->url, query_flag(pull->open), pull->head,
                         NUMBER(pull->seen), pull->branch),
                  error);
    visit->head_since = query_integer(row, "head_since");
    return row && query_script(visit->database, "BEGIN", error) &&
           rounds_end(visit,
                      pull->open ? "Cancelled: the pull request has changed"
                                 : "Cancelled: the pull request is closed",
                      true, error) &&
           query_script(visit->database, "COMMIT", error);
}

/* The mentions were loaded first, so the head that they are held against is never older than they.
 */
bool visit_pull(Connection *database, Forge *forge, const char *server, const json_t *row,
                GError **error) {
    g_autoptr(ForgePull) pull = forge_pull(forge, (int)query_integer(row, "number"), error);
    Visit visit = {database,
                   forge,
                   server,
                   query_column(row, "project"),
                   json_object_get(row, "settings"),
                   NUMBER(query_integer(row, "id")),
                   pull};
    if (!pull || !refresh(&visit, error))
        return false;
    const json_t *mentions = json_object_get(row, "mentions");
    for (size_t i = 0; i < json_array_size(mentions); i++)
        if (!obey_mention(&visit, json_array_get(mentions, i), error))
            return false;
    return triggers_check(&visit, error) && show_rounds(&visit, error) &&
           query_run(database, "bot/note-visit",
                     VALUES(visit.id, NUMBER(query_integer(row, "news"))), error);
}
