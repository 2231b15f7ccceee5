/* Queues the reply to a request, with the headers that every reply has. */
#pragma once

#include "server/http/request.h"

enum MHD_Result reply_gzipped_json(Request *request, GBytes *packed);

/* Sends a copy of `text`, as the route's media type or else as JSON. */
enum MHD_Result reply_text(Request *request, const char *text);

/* Sends the route's table in `json` as a CSV file. */
enum MHD_Result reply_table(Request *request, const json_t *json);

/* Sends the route's embedded file, unless the client has it. */
enum MHD_Result reply_file(Request *request);

/* Sends {"error": ...}. The server's own failures go to the log and not to the client. `allowed`
 * lists the path's methods for a 405, and is NULL otherwise. */
enum MHD_Result reply_error(Request *request, const GError *error, const char *allowed);
