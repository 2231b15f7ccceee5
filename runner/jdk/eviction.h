/* Keeps the cache's builds of commits within TIPERF_CACHE_SIZE. */
#pragma once

#include "runner/git/mirror.h"
#include "runner/jdk/cache.h"

/* The limit in bytes. */
bool eviction_read_limit(double *bytes, GError **error);

/* Removes the builds that were used longest ago until the rest fit, but none that a tiperf uses and
 * none that is pinned or a branch's last. Failing to is no error. */
void eviction_make_room(double limit);

/* Makes `entry` the last build of the mirror's `branch` by `recipe`, while that branch exists. */
void eviction_spare(const CacheEntry *entry, const Mirror *mirror, const char *branch,
                    const char *recipe);

/* Keeps the build whose files are in `tree`, in place of the one that `holder` pinned before. NULL
 * only releases that one. */
void eviction_pin(const char *holder, const char *tree);
