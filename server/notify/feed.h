/* What has happened to a project's alerts, as an Atom feed (RFC 4287). */
#pragma once

#include "server/database/pool.h"

/* `url` is the server's. */
char *feed_of_project(Connection *connection, const char *url, const char *project,
                      const char *project_id, GError **error);
