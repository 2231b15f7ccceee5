/* Takes a webhook. It is only noted, so the reply never waits for the forge. */
#pragma once

#include "server/database/query.h"

/* The projects whose secret signed the body, as rows for webhook_note. `signature` is an
 * HMAC-SHA256 in hexadecimal. */
json_t *webhook_signers(Connection *database, const char *signature, const GString *body,
                        GError **error);

/* The body as JSON, also where it was sent as a form. NULL if it is neither. */
json_t *webhook_payload(const GString *body);

/* Returns a few words on what became of it, which the forge shows in its list of deliveries. */
const char *webhook_note(Connection *database, const json_t *signers, const char *event,
                         json_t *payload, GError **error);
