/* One order of revisions for a table whose series each give only a part of it. */
#pragma once

#include "core/history/table.h"

/* Takes revisions in the order of first mention and readings in the order of their rows, and leaves
 * both as table.h describes them. */
void history_table_order(HistoryTable *table);
