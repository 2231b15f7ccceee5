/* From the typed metrics, thresholds and seconds to the plan of a measurement. */
#pragma once

#include "runner/commands/options.h"

/* Sets `options->plan`, but for its workloads. */
bool plan_read(Options *options, GError **error);

/* A change written as 2% or 2x, as a ratio above 1; or 0 if it is none. */
double plan_ratio(const char *text);
