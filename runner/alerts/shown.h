/* The server's alerts, for a terminal. The caller frees each text. */
#pragma once

#include "core/json.h"

#include <stdbool.h>

/* A line for each alert. Each has had its "project" added. */
char *shown_list(const json_t *alerts, bool colour);

/* One alert with its changes, jobs and events. `server` is the address to link to. */
char *shown_alert(const json_t *alert, const char *server, bool colour);
