/* A history in CSV: the columns series, revision and value, and perhaps unit, direction and commit.
 * docs/import.md describes it. */
#pragma once

#include "core/csv/numbers.h"
#include "core/history/points.h"

typedef enum { BETTER_UNSAID, BETTER_LOWER, BETTER_HIGHER } Better;

typedef struct {
    char *name;
    char *unit; /* of all its values, or NULL */
    Better better;
    GArray *readings; /* of Reading: one for each revision that has a row, oldest first */
} HistorySeries;

typedef struct {
    char *name;
    char *commit; /* or NULL */
} HistoryRevision;

typedef struct {
    GPtrArray *series;    /* of HistorySeries, in the file's order */
    GPtrArray *revisions; /* of HistoryRevision, oldest first; a Reading has an index into it */
    /* The first of the revisions on whose order the series disagree, or NULL. */
    const HistoryRevision *disputed;
} HistoryTable;

/* What the user knows and the file does not say. */
typedef struct {
    Decimal decimal;
    bool newest_first;
    const char *const *higher; /* globs of the series in which higher is better, or NULL */
} HistoryHints;

HistoryTable *history_table_read(const char *text, size_t length, const HistoryHints *hints,
                                 GError **error);
void history_table_free(HistoryTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HistoryTable, history_table_free)

/* Where nobody said, higher is better for a rate alone. `unit` may be NULL. */
bool history_higher_is_better(Better better, const char *unit);
