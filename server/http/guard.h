/* Decides who may use a route, and what they may see of its reply. */
#pragma once

#include "server/http/request.h"

/* Sets the request's grant, project and `signed_in`, or refuses it. Needs only the headers. */
bool guard_admit(Request *request, GError **error);

/* Refuses a request whose token lacks the route's role in `project`. */
bool guard_check(const Request *request, const char *project, GError **error);

/* Removes internal keys, and from a reader who is not signed in all that may quote a command. */
void guard_redact(const Request *request, json_t *reply);
