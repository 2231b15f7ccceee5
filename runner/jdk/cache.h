/* Folders in the cache that are filled once, and the locks that keep two tiperfs apart.
 *
 * An entry is filled in place, since a conda prefix cannot move, and is marked complete last.
 * Locks are taken in this order, so that no two processes wait for each other: an address, an
 * entry, a mirror or checkout, the machine. */
#pragma once

#include "core/error.h"
#include "core/json.h"

typedef struct CacheLock CacheLock;

/* Locks `path`, which need not exist. A waiter is told that another tiperf works on `what`.
 * If `what` is NULL, it fails rather than waits. */
CacheLock *cache_lock_take(const char *path, const char *what, GError **error);
void cache_lock_release(CacheLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CacheLock, cache_lock_release)

typedef struct {
    char *folder;
    char *tree;    /* the place for the JDK's files, inside `folder`; a new entry lacks it */
    json_t *facts; /* what cache_complete stored, or NULL while the entry is to be filled */
    CacheLock *lock;
} CacheEntry;

/* Either a complete entry, or an empty one that is the caller's to fill. */
CacheEntry *cache_open(const char *key, const char *what, GError **error);

/* Takes `facts`. */
bool cache_complete(CacheEntry *entry, json_t *facts, GError **error);

/* Removes the entry unless it is complete. */
void cache_close(CacheEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CacheEntry, cache_close)

/* Makes the entry for `key` one that may be evicted, though not while the lock is held. Call it
 * before cache_open. Any number of processes can use an entry. */
CacheLock *cache_use(const char *key, GError **error);

/* When the complete entry in `folder` was last used, or 0 if it is not one that may be evicted. */
gint64 cache_last_use(const char *folder);

/* Removes the entry in `folder`, unless it is in use. */
bool cache_evict(const char *folder);

/* The path for `key` in the cache's folder `kind`. The key shows only as a hash. */
char *cache_path(const char *kind, const char *key, GError **error);
