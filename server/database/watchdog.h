/* Cuts a connection on which PostgreSQL has gone silent, so that whoever waits on it gets an error.
 * libpq has no time-out for a query, and a frozen server enforces none of its own. */
#pragma once

#include <glib.h>
#include <libpq-fe.h>
#include <stdbool.h>

typedef struct Watchdog Watchdog;

/* Watches `count` connections, which are known by their numbers from 0. */
Watchdog *watchdog_new(int count, int seconds);
void watchdog_free(Watchdog *watchdog);

/* Gives a number to a new connection, which is in use. Call it with NULL before closing that. */
void watchdog_follow(Watchdog *watchdog, int number, PGconn *postgres);

/* While a connection is in use, its results must be no further apart than the watchdog's seconds.
 */
void watchdog_set_in_use(Watchdog *watchdog, int number, bool in_use);
