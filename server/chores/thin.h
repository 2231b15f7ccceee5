/* Drops the raw samples and profiles of old runs, in the projects that ask for it. */
#pragma once

#include "server/chores/chores.h"

bool thin_chore(const Chores *chores, GError **error);
