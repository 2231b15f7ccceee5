/* Runs on their way to the server. Each is on disk before it is sent, and until it is stored. */
#pragma once

#include "runner/service/client.h"

/* A run for which the disk has no room waits in memory for spool_send. It is an error if another
 * still does. */
bool spool_add(const Run *run, GError **error);

typedef void (*SpoolListener)(const char *document, const json_t *receipt, void *data);

/* Posts every run that waits, oldest first, and tells the listener of each. An error says why some
 * are still here. A run that the server refuses for good is set aside, and one on which a working
 * server keeps failing is passed over. */
bool spool_send(Client *client, SpoolListener listener, void *data, GError **error);
