/* The whole database as an archive of pg_dump's. `address` is what `connection` was made from. */
#pragma once

#include "server/database/pool.h"

/* Writes a snapshot, and holds up no other user of the database. */
bool backup_write(Connection *connection, const char *address, int archive, GError **error);

/* Restores all or nothing, and only into a database that holds no data. It does not migrate. */
bool backup_restore(Connection *connection, const char *address, int archive, GError **error);
