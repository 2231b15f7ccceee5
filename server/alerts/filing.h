/* Groups a ledger's changes into alerts, and asks for the jobs that they need. */
#pragma once

#include "server/alerts/ledger.h"

/* Saves the ledger, within a transaction that has locked its scope. */
bool filing_finish(const Ledger *ledger, GError **error);

/* Cancels the branch's jobs that have become needless, and queues those that are needed. */
bool filing_plan_jobs(Connection *connection, gint64 branch_id, GError **error);
