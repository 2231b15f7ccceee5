/* Small answers, kept in the cache for as long as the files that they rest on stay the same.
 * A memo only saves time, so one that cannot be read or written is no error. */
#pragma once

#include "core/json.h"

/* Adds the present state of `path` to the object `stamps`. Call it before reading the file. */
void memo_stamp(json_t *stamps, const char *path);

/* `stamps` may be NULL. The key is stored only as a hash. */
void memo_keep(const char *kind, const char *key, json_t *value, json_t *stamps);

/* From now on, keeps no memo whose key is a path in `folder`. */
void memo_exclude(const char *folder);

/* NULL if there is no such memo, or if a stamped file has changed. */
json_t *memo_recall(const char *kind, const char *key);
