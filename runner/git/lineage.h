/* How commits of a mirror are related. Ids are full ones, and nothing is fetched. */
#pragma once

#include "runner/git/mirror.h"

/* The id of the commit that a ref or an id names, or NULL. */
char *lineage_find(const Mirror *mirror, const char *ref);

/* The id of the nearest ancestor of both, or NULL. */
char *lineage_merge_base(const Mirror *mirror, const char *one, const char *other);
