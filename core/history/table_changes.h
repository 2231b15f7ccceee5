/* The steps in the series of a CSV history, and their report. */
#pragma once

#include "core/history/table.h"
#include "core/json.h"

/* A view into a HistoryTable, which must outlive it. */
typedef struct {
    const HistorySeries *series;
    guint base;     /* the last revision measured at the old level */
    guint revision; /* the first at the new one */
    guint earliest; /* the revisions that could be `revision`, given the noise */
    guint latest;
    double before;
    double after;
    bool regressed;
} HistoryChange;

typedef struct {
    const HistoryTable *table;
    double threshold;
    GArray *changes; /* of HistoryChange, by revision */
    guint regressed;
    guint doubtful; /* steps that are not listed, since more points must confirm them */
    guint gaps;
    guint not_positive; /* values that have no ratio */
    const HistorySeries *first_not_positive;
    guint short_series; /* with too few points to hold a step */
} HistoryChanges;

/* `threshold` is a ratio above 1. */
HistoryChanges history_changes_find(const HistoryTable *table, double threshold);
void history_changes_clear(HistoryChanges *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HistoryChanges, history_changes_clear)

char *history_changes_text(const HistoryChanges *found, bool colour);
json_t *history_changes_json(const HistoryChanges *found);
