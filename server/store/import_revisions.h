/* Gives the revisions of an imported history their places in a branch. */
#pragma once

#include "core/history/table.h"
#include "server/store/scope.h"

typedef struct {
    gint64 id;
    gint64 place;
    bool abandoned;
} ImportedRevision;

/* One for each of the table's revisions, to be freed with g_free. A new one goes just before the
 * next that the branch knows, or else at its end. */
ImportedRevision *import_revisions(const Scope *scope, const HistoryTable *table, GError **error);
