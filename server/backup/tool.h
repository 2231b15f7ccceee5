/* Runs PostgreSQL's client programs on the database of a connection. */
#pragma once

#include "server/database/pool.h"

typedef struct {
    const char *name;
    GPid pid;
    int complaints; /* a file in memory with its standard error */
} Tool;

/* Starts the program that `arguments` names, from `input` to `output`; -1 is /dev/null. With an
 * `address`, it connects there. The password stays off its command line. */
bool tool_start(Tool *tool, const Connection *connection, const char *address,
                const char *const *arguments, int input, int output, GError **error);

/* Waits for it. If it failed, the error has the `code`, and what it said. */
bool tool_finish(Tool *tool, ErrorCode code, GError **error);
