/* The routes' handlers. Each gets a request that the guard has admitted, and returns the reply. */
#pragma once

#include "server/http/request.h"

json_t *api_post_run(Request *request, GError **error);

json_t *api_get_health(Request *request, GError **error);
json_t *api_get_metrics(Request *request, GError **error);
json_t *api_list_projects(Request *request, GError **error);
json_t *api_list_runs(Request *request, GError **error);
json_t *api_get_run(Request *request, GError **error);
json_t *api_list_series(Request *request, GError **error);
json_t *api_get_series(Request *request, GError **error);
json_t *api_list_revisions(Request *request, GError **error);
json_t *api_get_status(Request *request, GError **error);
json_t *api_get_description(Request *request, GError **error);

json_t *api_list_alerts(Request *request, GError **error);
json_t *api_get_alert(Request *request, GError **error);
json_t *api_triage_alert(Request *request, GError **error);
json_t *api_get_feed(Request *request, GError **error);
json_t *api_check_in(Request *request, GError **error);

json_t *api_list_jobs(Request *request, GError **error);
json_t *api_claim_job(Request *request, GError **error);
json_t *api_post_heartbeat(Request *request, GError **error);
json_t *api_post_result(Request *request, GError **error);

json_t *api_post_points(Request *request, GError **error);

json_t *api_post_github_hook(Request *request, GError **error);
json_t *api_list_pulls(Request *request, GError **error);

json_t *api_get_session(Request *request, GError **error);
json_t *api_open_session(Request *request, GError **error);
json_t *api_close_session(Request *request, GError **error);
json_t *api_list_workloads(Request *request, GError **error);
json_t *api_get_overview(Request *request, GError **error);
json_t *api_get_context(Request *request, GError **error);
json_t *api_get_history(Request *request, GError **error);
json_t *api_get_comparison(Request *request, GError **error);
json_t *api_get_evidence(Request *request, GError **error);
json_t *api_get_matrix(Request *request, GError **error);
json_t *api_list_crashes(Request *request, GError **error);
json_t *api_get_badge(Request *request, GError **error);
