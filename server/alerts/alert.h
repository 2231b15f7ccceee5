/* One alert: its range, its state, and the record of what happened to it. */
#pragma once

#include "server/alerts/ledger.h"

/* Ends with NULL. */
extern const char *const alert_states[];

/* Brings the alert in line with its changes, and sets loose those that no longer belong in it.
 * `newcomers` holds the ids of the changes that have just been put in an alert. */
bool alert_settle(const Ledger *ledger, gint64 id, GHashTable *newcomers, GError **error);

/* Adds to the alert's events. `actor` is NULL for tiperf itself. */
bool alert_record(Connection *connection, gint64 id, const char *what, const char *actor,
                  bool announce, GError **error);

/* Opens and ends the alerts for nightly runs that are missed and queues that have stalled. */
bool alert_review_troubles(Connection *connection, GError **error);
