/* The cookie that carries a browser's session. */
#pragma once

#include "server/http/request.h"

/* The session's secret, or NULL. */
const char *cookie_session(const Request *request);

/* Has the reply set the cookie, or remove it if `session` is NULL. */
void cookie_set_session(Request *request, const char *session);

/* Refuses a request that changes something, unless it comes from this server's own pages. */
bool cookie_check_sender(const Request *request, GError **error);
