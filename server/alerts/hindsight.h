/* What a series' later runs say of a regression that a backfill has found. */
#pragma once

#include "server/alerts/ledger.h"

/* If a pair of revisions on both sides of `found` did not show it, something between it and that
 * pair's head has undone it. No run will measure that, so this enters it. */
bool hindsight_apply(Ledger *ledger, GPtrArray *changes, const Change *found, GError **error);
