/* Posts a history, in batches. */
#pragma once

#include "core/history/table.h"
#include "runner/service/client.h"

/* `labels` is a run whose project, branch, machine and configuration say where it belongs. Returns
 * the sums of the server's receipts. With `replace`, it corrects what was imported before. */
json_t *import_history(Client *client, const Run *labels, const HistoryTable *table, bool replace,
                       GError **error);

/* What the sums mean, in a line or two. */
char *import_history_text(const HistoryTable *table, const json_t *sums);
