/* Searches the histories that have news for steps and drift, apart from the requests that post. */
#pragma once

#include "server/chores/chores.h"

bool scan_chore(const Chores *chores, GError **error);
