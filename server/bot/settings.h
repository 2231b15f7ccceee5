/* A project's forge, as `forge set` stores it: each value lies under the name of its option. */
#pragma once

#include "net/forge/forge.h"

/* Checks the settings, and makes a client that has sent nothing yet. */
Forge *settings_connect(const json_t *settings, const json_t *credentials, GError **error);
