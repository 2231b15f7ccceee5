/* The routes' handlers. Each gets a request that the guard has admitted, and returns the reply. */
#pragma once

#include "server/http/request.h"

json_t *api_post_run(Request *request, GError **error);

json_t *api_get_health(Request *request, GError **error);
json_t *api_list_projects(Request *request, GError **error);
json_t *api_list_runs(Request *request, GError **error);
json_t *api_get_run(Request *request, GError **error);
json_t *api_list_series(Request *request, GError **error);
json_t *api_get_series(Request *request, GError **error);
json_t *api_list_alerts(Request *request, GError **error);
json_t *api_list_revisions(Request *request, GError **error);
