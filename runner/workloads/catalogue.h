/* Finds the workloads, and picks those that the user asked for. */
#pragma once

#include "runner/workloads/workload.h"

/* A GPtrArray that owns tiperf's workloads and those in `user_folders`, which may be NULL. */
GPtrArray *catalogue_load(const char *const *user_folders, GError **error);

/* A GPtrArray that borrows those that match one of `globs` and are in one of `suites`. Either may
 * be NULL, for no limit. A glob or a suite that matches nothing is an error. */
GPtrArray *catalogue_select(const GPtrArray *catalogue, const char *const *globs,
                            const char *const *suites, GError **error);

/* Whether a workload's name matches any of `globs`. Every name matches NULL. */
bool catalogue_matches(const char *const *globs, const char *name);

/* The workload with exactly this name, or NULL. */
const Workload *catalogue_find(const GPtrArray *catalogue, const char *name);

/* The paths of the Java and C below a folder of workloads, sorted. */
GPtrArray *catalogue_sources_in(const char *folder);
