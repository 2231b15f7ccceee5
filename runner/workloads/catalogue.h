/* Finds the workloads, and picks those that the user asked for. */
#pragma once

#include "runner/workloads/workload.h"

/* A GPtrArray that owns the workloads that match any of `globs`, or all of them if that is NULL.
 * A glob that matches nothing is an error. */
GPtrArray *catalogue_select(const char *const *globs, GError **error);

/* Whether a workload's name matches any of `globs`. Every name matches NULL. */
bool catalogue_matches(const char *const *globs, const char *name);
