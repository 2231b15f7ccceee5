/* The changes of a scope's series, held in memory while a run or a scan adds to them. */
#pragma once

#include "server/alerts/change.h"

typedef struct {
    const Scope *scope;
    GHashTable *series; /* by id, the GPtrArray of Change of each that has been opened */
    /* Where the news is a paired run: */
    gint64 run_id;
    Span span;
    gint64 bisected_id;    /* the alert that it is the bisection of, or 0 */
    GHashTable *proven;    /* the ids of the changes that it found again */
    GHashTable *disproven; /* the rows, by ledger_row_key, whose change it did not find */
} Ledger;

Ledger ledger_new(const Scope *scope);
void ledger_clear(Ledger *ledger);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ledger, ledger_clear)

/* The series' changes, which the ledger owns. */
GPtrArray *ledger_open(Ledger *ledger, gint64 series_id, GError **error);

/* Adds a copy of `change` to its series' changes. */
Change *ledger_add(GPtrArray *changes, const Change *change);

/* Enters a change that is beyond doubt. One that is known already is narrowed instead, and one that
 * undoes a regression marks it as recovered. */
void ledger_report(Ledger *ledger, GPtrArray *changes, const Change *found);

/* Writes what has changed, and adds the ids of those changes' alerts to the set `alerts`. */
bool ledger_save(const Ledger *ledger, GHashTable *alerts, GError **error);

/* The same for a row on every machine. */
char *ledger_row_key(const char *workload, int size, const char *metric);

/* Sets of ids. */
#define ID_KEY(id) GSIZE_TO_POINTER(id)
#define KEY_ID(key) ((gint64)GPOINTER_TO_SIZE(key))
