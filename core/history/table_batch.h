/* A history in pieces that each fit a request: the "revisions" and "series" of POST points. */
#pragma once

#include "core/history/table.h"

enum {
    BATCH_POINTS = 100000,    /* a batch ends with the revision at which it has this many */
    BATCH_MAX_ITEMS = 100000, /* of revisions, and of series */
};

/* Walks through a table, which must outlive it, from its oldest revision. */
typedef struct {
    const HistoryTable *table;
    guint revision; /* the first that no batch has had */
    guint *sent;    /* for each series, how many of its readings they have had */
    guint *points;  /* how many each revision has */
} Batches;

Batches batches_start(const HistoryTable *table);
void batches_clear(Batches *batches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Batches, batches_clear)

/* The next batch, with "more" true unless it is the last. The first names every revision and every
 * series, so that whatever the server will refuse is refused before anything is stored. */
json_t *batches_next(Batches *batches);

/* The table that a batch holds, or an ERROR_INPUT. It has no gaps. */
HistoryTable *batch_read(const json_t *batch, GError **error);
