/* The one lock, for the whole machine and all its users, that builds and measurements hold. */
#pragma once

#include "core/error.h"

typedef struct MachineLock MachineLock;

/* Waits for the lock, and says on standard error who holds it. `purpose` is what the next waiter
 * is told. A process that holds the lock may take it again. It ends with the process. */
MachineLock *machine_lock_take(const char *purpose, GError **error);
void machine_lock_release(MachineLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MachineLock, machine_lock_release)
