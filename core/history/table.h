/* Series of values over one list of revisions: a history as a file or a request holds it. */
#pragma once

#include "core/history/points.h"
#include "core/run/run.h"

/* Room for a workload's name with a size and a metric. */
enum { HISTORY_MAX_SERIES_BYTES = RUN_MAX_WORKLOAD_BYTES + 100 };

/* The least change that matters, unless the user says. */
#define HISTORY_THRESHOLD 1.05

typedef enum { BETTER_UNSAID, BETTER_LOWER, BETTER_HIGHER } Better;

extern const char *const better_names[];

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

HistoryTable *history_table_new(void);
void history_table_free(HistoryTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HistoryTable, history_table_free)

HistorySeries *history_table_add_series(HistoryTable *table, const char *name);
HistoryRevision *history_table_add_revision(HistoryTable *table, const char *name);

/* Reads words such as "higher" or "Lower is better". */
Better history_better(const char *text);

/* Where nobody said, higher is better for a rate alone. `unit` may be NULL. */
bool history_higher_is_better(Better better, const char *unit);
