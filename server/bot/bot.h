/* The pull-request bot. */
#pragma once

#include "server/chores/chores.h"

bool bot_chore(const Chores *chores, GError **error);
