/* Sends the outbox to each project's webhook, in the form that Slack's incoming webhooks take. */
#pragma once

#include "server/chores/chores.h"

bool webhook_chore(const Chores *chores, GError **error);
