/* Stores one batch of a history that was measured elsewhere. */
#pragma once

#include "core/history/table.h"
#include "server/store/scope.h"

/* Owns nothing. */
typedef struct {
    Scope scope;
    const HistoryTable *table;
    bool replace; /* the table corrects what was imported before */
    bool more;    /* batches follow, so it is too early to search for steps */
} Import;

/* One transaction, which sets the scope's ids. Returns the numbers of points {"added", "known",
 * "replaced", "kept"}. A table that contradicts the stored units, directions or order is an
 * ERROR_INPUT. */
json_t *import_store(Import *import, const char *project, const char *branch, GError **error);
