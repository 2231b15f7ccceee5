/* Runs on their way to the server. Each is on disk before it is sent, and until it is stored. */
#pragma once

#include "runner/service/client.h"

bool spool_add(const Run *run, GError **error);

/* Posts every run that waits, oldest first, and adds a line about each to `news`. An error says
 * why some are still here; a run that the server refuses for good is set aside. */
bool spool_send(Client *client, GString *news, GError **error);
