/* Large replies, kept in the database until their project has news. A series of 2,000 points takes
 * many times longer to put together than to fetch whole. */
#pragma once

#include "server/http/request.h"

/* The gzipped reply to a request like this one, or NULL. */
GBytes *kept_find(const Request *request);

/* Keeps the reply if its route and its query allow, and then returns it gzipped. */
GBytes *kept_add(const Request *request, const char *text);
