#include "server/bot/bot.h"

#include "server/bot/settings.h"
#include "server/bot/visit.h"

enum {
    RATE_LIMIT_SECONDS = 60,
    REFUSAL_SECONDS = 30,
    MAX_OUTAGE_SECONDS = 15 * 60,
    MAX_REFUSAL_SECONDS = 24 * 60 * 60,
    MAX_DOUBLINGS = 12,
    /* Then the next project has its turn. */
    MAX_VISITS = 20,
};

/* A project's client is kept for its connection, its login and an App's token. */
typedef struct {
    char *changed;
    Forge *forge;
} Client;

static GHashTable *clients;

static Forge *client_for(const json_t *row, GError **error) {
    if (!clients)
        clients = g_hash_table_new(g_str_hash, g_str_equal);
    Client *client = g_hash_table_lookup(clients, query_column(row, "project"));
    if (!client)
        g_hash_table_insert(clients, g_strdup(query_column(row, "project")),
                            client = g_new0(Client, 1));
    if (!client->forge || !g_str_equal(client->changed, query_column(row, "changed"))) {
        g_clear_pointer(&client->forge, forge_free);
        g_free(client->changed);
        client->changed = g_strdup(query_column(row, "changed"));
        client->forge = settings_connect(json_object_get(row, "settings"),
                                         json_object_get(row, "credentials"), error);
    }
    return client->forge;
}

/* The pull request waits ever longer. The project's others wait as the forge asked, so that one
 * that always fails does not hold them up. */
static bool note_failure(Connection *database, const json_t *row, const GError *problem,
                         GError **error) {
    visit_log(query_column(row, "project"), query_integer(row, "number"), problem);
    int asked = forge_retry_seconds(problem);
    int first = asked ? MIN(asked, RATE_LIMIT_SECONDS) : REFUSAL_SECONDS;
    int doubled = first << MIN(query_integer(row, "failures"), MAX_DOUBLINGS);
    int wait = MAX(asked, MIN(doubled, asked ? MAX_OUTAGE_SECONDS : MAX_REFUSAL_SECONDS));
    return query_script(database, "ROLLBACK", error) &&
           query_run(database, "bot/note-failure",
                     VALUES(NUMBER(query_integer(row, "id")), problem->message, NUMBER(wait),
                            NUMBER(asked < RATE_LIMIT_SECONDS ? asked : wait)),
                     error);
}

static bool visit_project(const Chores *chores, Connection *database, const char *id,
                          GError **error) {
    for (int i = 0; i < MAX_VISITS; i++) {
        g_autoptr(json_t) row = query_row(database, "bot/next-pull", VALUES(id), error);
        if (!json_is_object(row) || chores_are_stopping())
            return row != NULL;
        g_autoptr(GError) problem = NULL;
        Forge *forge = client_for(row, &problem);
        if ((!forge || !visit_pull(database, forge, chores->url, row, &problem)) &&
            !note_failure(database, row, problem, error))
            return false;
    }
    return true;
}

bool bot_chore(const Chores *chores, GError **error) {
    g_autoptr(Connection) database = pool_take(chores->pool, error);
    g_autoptr(json_t) projects =
        database ? query_rows(database, "bot/due-projects", NO_VALUES, error) : NULL;
    for (size_t i = 0; i < json_array_size(projects); i++) {
        const char *id = NUMBER(query_integer(json_array_get(projects, i), "project_id"));
        g_autoptr(json_t) lock = query_row(database, "bot/lock", VALUES(id), error);
        if (!lock)
            return false;
        if (!query_is(lock, "locked"))
            continue;
        bool visited = visit_project(chores, database, id, error);
        if (!query_run(database, "bot/unlock", VALUES(id), visited ? error : NULL) || !visited)
            return false;
    }
    return projects != NULL;
}
