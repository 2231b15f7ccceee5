/* A history in CSV: the columns series, revision and value, and perhaps unit, direction and commit.
 * docs/import.md describes it. */
#pragma once

#include "core/csv/numbers.h"
#include "core/history/table.h"

/* What the user knows and the file does not say. */
typedef struct {
    Decimal decimal;
    bool newest_first;
    const char *const *higher; /* globs of the series in which higher is better, or NULL */
} HistoryHints;

/* Whether the text has a history's header, however broken it is further on. */
bool history_table_is(const char *text, size_t length);

HistoryTable *history_table_read(const char *text, size_t length, const HistoryHints *hints,
                                 GError **error);
