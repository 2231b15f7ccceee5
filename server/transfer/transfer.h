/* A whole project as one text: a heading with the schema's version, then each table's name and its
 * rows as PostgreSQL's COPY writes them, then "end". Tokens and other secrets are not in it. */
#pragma once

#include "server/database/pool.h"

#include <stdio.h>

#define TRANSFER_HEADING "tiperf project, schema "
#define TRANSFER_END_OF_ROWS "\\."
#define TRANSFER_END "end"

bool transfer_export(Connection *connection, const char *project, FILE *out, GError **error);

/* Stores it all, or nothing, as a new project. An export of an older schema is migrated first. */
bool transfer_import(Connection *connection, const char *project, FILE *in, GError **error);
