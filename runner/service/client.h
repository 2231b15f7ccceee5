/* The server's HTTP API, at the address and with the token that settings.h finds. */
#pragma once

#include "core/run/run.h"

/* It keeps its connection, so it is for one thread of one process. */
typedef struct Client Client;

Client *client_new(GError **error);
void client_free(Client *client);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Client, client_free)

/* The server's address, without credentials or a final slash. */
const char *client_address(const Client *client);

/* Sends `body`, or a GET if that is NULL, to `path` below /api/v1/. Returns the reply if it is a
 * success that holds `key`. `status` stays as it is unless a tiperf server refused the request. */
json_t *client_call(Client *client, const char *path, const char *body, const char *key,
                    long *status, GError **error);

/* The path of `route` with a query that names the project. */
char *client_path(const char *route, const char *project);

/* The items of the list `key`: from every page if `whole` is set, and else from the first. `path`
 * has a query. `status` is as for client_call. */
json_t *client_list(Client *client, const char *path, const char *key, bool whole, long *status,
                    GError **error);

/* The revisions that the run's branch, machine, configuration and shard have posted, newest first.
 */
json_t *client_revisions(Client *client, const Run *run, GError **error);

/* Says that the night of the run's labels is over, and that the next comes in `every` seconds.
 * `failure` is NULL if all went well. The reply lists the alerts that no receipt has told of. */
json_t *client_check_in(Client *client, const Run *run, int every, const char *failure,
                        GError **error);

typedef enum {
    POST_STORED,
    POST_REFUSED,   /* this run will never be accepted */
    POST_FORBIDDEN, /* not with this token; other runs may be */
    POST_LATER,     /* no run would be accepted now */
} PostResult;

/* Sets `reply` for POST_STORED, and `error` otherwise. */
PostResult client_post_run(Client *client, const char *document, json_t **reply, GError **error);
