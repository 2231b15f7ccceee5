/* Keeps room for newcomers. When connections or the bytes held for them run short, those that have
 * kept the server waiting longest are cut off, visitors before clients with a token. */
#pragma once

#include <microhttpd.h>
#include <stdbool.h>

/* libmicrohttpd's own limit leaves room for those that have been cut off and not yet gone. */
enum { CROWD_CONNECTIONS = 256, CROWD_HARD_LIMIT = 3 * CROWD_CONNECTIONS };

/* For MHD_OPTION_NOTIFY_CONNECTION. */
void crowd_notice(void *unused, struct MHD_Connection *http, void **guest,
                  enum MHD_ConnectionNotificationCode code);

typedef enum {
    STAGE_IDLE,    /* between requests, or sending its headers */
    STAGE_VISITOR, /* sending a body or reading a reply, without a token */
    STAGE_TRUSTED, /* the same, with one */
    STAGE_SERVED,  /* waiting for the server, and so never cut off */
} Stage;

/* `bytes` is how much of a body or a reply the server holds for the connection. */
void crowd_update(struct MHD_Connection *http, Stage stage, size_t bytes);

/* Waits until no request is under way, or for that long. */
void crowd_drain(int seconds);
