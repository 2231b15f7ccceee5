/* Brings the schema up to date with sql/migrations, whose Nth file makes version N. */
#pragma once

#include "server/database/pool.h"

/* All or nothing, and safe against another server that does the same. */
bool migrate_database(Pool *pool, GError **error);

int migrate_latest(void);

/* Applies the files after version `from` and up to `to`, and keeps no record of that. */
bool migrate_between(Connection *connection, int from, int to, GError **error);
