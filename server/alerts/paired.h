/* What a run says at once: changes, their absence, and workloads that fail or work again. */
#pragma once

#include "server/store/points.h"

/* `series` holds the id of each row's series, or null. `alert_id` is the alert that the run's job
 * was about, or 0. */
bool paired_file(const Scope *scope, const Measured *measured, const json_t *series,
                 gint64 alert_id, GError **error);
