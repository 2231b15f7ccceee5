/* The work that no request waits for. Each chore has a thread, and keeps its state in the database,
 * so that a restart or a second server loses and repeats nothing. */
#pragma once

#include "server/database/pool.h"

typedef struct {
    Pool *pool;
    const char *url; /* where people reach this server, without a final slash */
} Chores;

/* Does all that is due. It is called every second, and at once after chores_wake. */
typedef bool (*Chore)(const Chores *chores, GError **error);

void chores_start(const Chores *chores);

/* Says that something has been committed that a chore may have to act on. */
void chores_wake(void);

/* A chore with much to do asks this between its steps. */
bool chores_are_stopping(void);

/* Waits for the chores that are at work. */
void chores_stop(void);
