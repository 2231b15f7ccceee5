/* One turn of the bot at a pull request. It reads the pull request from the forge, and brings the
 * jobs, the statuses and the comment into line. A turn that fails anywhere is simply taken again.
 */
#pragma once

#include "net/forge/forge.h"
#include "server/database/query.h"

typedef struct {
    Connection *database;
    Forge *forge;
    const char *server; /* its address */
    const char *project;
    const json_t *settings;
    const char *id; /* of its row in pulls */
    const ForgePull *pull;
    gint64 head_since;
} Visit;

/* `row` is from the query bot/next-pull. A failure may leave a transaction open. */
bool visit_pull(Connection *database, Forge *forge, const char *server, const json_t *row,
                GError **error);

void visit_log(const char *project, gint64 number, const GError *problem);

/* In obey.c. Carries out or answers one row of mentions. */
bool obey_mention(const Visit *visit, const json_t *row, GError **error);

/* In triggers.c. Starts the round that a label, a path or an earlier request calls for. */
bool triggers_check(const Visit *visit, GError **error);

/* In show.c. */
bool show_rounds(const Visit *visit, GError **error);
