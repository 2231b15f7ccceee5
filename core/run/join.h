/* Makes one run out of two that were measured apart, so that they can be compared. */
#pragma once

#include "core/run/run.h"

/* An unpaired run of each one's last subject, in which a workload that one lacks is unsupported,
 * and each has the base's unit. It takes the parts that it needs out of both, which are then fit
 * only to be freed. */
Run *join_runs(Run *base, Run *head, GError **error);
