/* Measures revisions of one branch, each against the one before it and the anchor, and posts them.
 */
#pragma once

#include "core/verdict/comparison.h"
#include "runner/commands/options.h"
#include "runner/service/posted.h"

/* What one command has to show for all of its branches. It owns its fields. */
typedef struct {
    Client *client;
    json_t *results; /* for --json */
    Status status;
} Ledger;

bool ledger_open(Ledger *ledger, GError **error);
void ledger_clear(Ledger *ledger);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ledger, ledger_clear)

/* The caller sets the first three, which are borrowed. */
typedef struct {
    Ledger *ledger;
    const Options *options;
    bool anchored_by_default;
    char *branch; /* in place of the options' default */
    Posted *history;
    GError *unposted; /* why runs are still in the spool */
} Tracker;

/* Sends what waits in the spool, and loads the history. `branch` may be NULL. */
void tracker_open(Tracker *tracker, const char *branch);
void tracker_clear(Tracker *tracker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tracker, tracker_clear)

/* Gives the head its revision, placed in the history. `name` replaces its own, unless NULL.
 * `previous` is a head that may not be posted yet, or NULL. */
void tracker_place(const Tracker *tracker, Contender *head, const char *name,
                   const Contender *previous);

/* The posted revision before a placed head, ready to run; or NULL. */
Contender *tracker_find_base(const Tracker *tracker, const Contender *head);

/* Measures and posts a placed head. Without a `base`, the anchor is the base of a branch's first
 * revision, and otherwise the head is posted alone if it `may_stand_alone`. */
bool tracker_measure(Tracker *tracker, Contender *base, const Contender *head, bool may_stand_alone,
                     GError **error);

/* Fails if a run could not be posted. */
bool tracker_check_posted(Tracker *tracker, GError **error);
