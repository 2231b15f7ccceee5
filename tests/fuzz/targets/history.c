/* A CSV history: its steps are searched for, and the server can read each batch of it. */
#include "core/history/table_batch.h"
#include "core/history/table_changes.h"
#include "core/history/table_csv.h"
#include "tests/fuzz/fuzz.h"

bool fuzz_try(const char *text, size_t length, GError **error) {
    g_autoptr(HistoryTable) table = history_table_read(text, length, &(HistoryHints){0}, error);
    if (!table)
        return false;
    g_auto(HistoryChanges) changes = history_changes_find(table, 1.05);
    g_autofree char *report = history_changes_text(&changes, false);
    g_assert_true(g_utf8_validate(report, -1, NULL));
    g_autoptr(json_t) json = history_changes_json(&changes);
    g_assert_nonnull(json);
    g_auto(Batches) batches = batches_start(table);
    g_autoptr(json_t) batch = batches_next(&batches);
    g_autoptr(GError) problem = NULL;
    g_autoptr(HistoryTable) received = batch_read(batch, &problem);
    g_assert_no_error(problem);
    g_assert_cmpuint(received->series->len, ==, table->series->len);
    return true;
}
