/* The pull-request bot. Webhooks are noted in the database, and this chore does the rest. */
#pragma once

#include "server/chores/chores.h"

bool bot_chore(const Chores *chores, GError **error);
