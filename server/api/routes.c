#include "server/api/routes.h"

#include "server/api/handlers.h"

#define API "/api/v1/"
#define READERS ROLE_READ, PROJECT_EXISTING, .public = true
#define PAGE .file = "web/index.html", .type = "text/html; charset=utf-8"
#define SCRIPT .type = "text/javascript; charset=utf-8"

const Route api_routes[] = {
    {"GET", "/", PAGE},
    {"GET", "/trend", PAGE},
    {"GET", "/compare", PAGE},
    {"GET", "/alerts", PAGE},
    {"GET", "/alert", PAGE},
    {"GET", "/matrix", PAGE},
    {"GET", "/runners", PAGE},
    {"GET", "/app.js", .file = "dist/app.js", SCRIPT},
    {"GET", "/flame.js", .file = "dist/flame.js", SCRIPT},
    {"GET", "/app.css", .file = "dist/app.css", .type = "text/css; charset=utf-8"},
    {"GET", "/icon.svg", .file = "web/icon.svg", .type = "image/svg+xml"},
    {"GET", "/healthz", api_get_health},
    {"GET", "/metrics", api_get_metrics, ROLE_READ, .public = true,
     .type = "text/plain; version=0.0.4; charset=utf-8"},
    {"GET", API "openapi.json", api_get_description, .type = "application/json"},
    {"GET", API "projects", api_list_projects, ROLE_READ, .public = true},
    {"POST", API "runs", api_post_run, ROLE_POST, .large = true},
    {"GET", API "runs", api_list_runs, READERS, .table = "runs"},
    {"GET", API "runs/{id}", api_get_run, READERS},
    {"GET", API "series", api_list_series, READERS, .table = "series"},
    {"GET", API "series/{id}", api_get_series, READERS, .type = "application/json", .kept = true},
    {"GET", API "alerts", api_list_alerts, READERS, .table = "alerts", .kept = true},
    {"GET", API "alerts/{id}", api_get_alert, READERS, .table = "changes"},
    {"POST", API "alerts/{id}", api_triage_alert, ROLE_TRIAGE, PROJECT_EXISTING},
    {"GET", API "feed", api_get_feed, READERS, .type = "application/atom+xml", .basic = true},
    {"GET", API "status", api_get_status, READERS},
    {"POST", API "check-ins", api_check_in, ROLE_POST, PROJECT_ANY},
    {"POST", API "points", api_post_points, ROLE_POST, PROJECT_ANY, .large = true},
    {"GET", API "jobs", api_list_jobs, READERS, .table = "jobs"},
    {"POST", API "jobs/claim", api_claim_job, ROLE_WORK},
    {"POST", API "jobs/{id}/heartbeat", api_post_heartbeat, ROLE_WORK, PROJECT_EXISTING},
    {"POST", API "jobs/{id}/result", api_post_result, ROLE_WORK, PROJECT_EXISTING, .large = true},
    {"GET", API "pulls", api_list_pulls, READERS},
    {"POST", "/hooks/github", api_post_github_hook},
    {"GET", API "revisions", api_list_revisions, ROLE_READ | ROLE_POST, PROJECT_ANY},
    {"GET", API "session", api_get_session, ROLE_READ, .public = true},
    {"POST", API "session", api_open_session, ROLE_READ},
    {"DELETE", API "session", api_close_session, ROLE_READ, .public = true},
    {"GET", API "workloads", api_list_workloads},
    {"GET", API "overview", api_get_overview, READERS, .table = "series", .kept = true},
    {"GET", API "series/{id}/context", api_get_context, READERS},
    {"GET", API "series/{id}/history", api_get_history, READERS, .table = "history"},
    {"GET", API "runs/{id}/comparison", api_get_comparison, READERS, .table = "rows"},
    {"GET", API "alerts/{id}/evidence", api_get_evidence, READERS},
    {"GET", API "matrix", api_get_matrix, READERS, .table = "cells"},
    {"GET", API "crashes", api_list_crashes, ROLE_READ, PROJECT_EXISTING},
    {"GET", API "badge.svg", api_get_badge, READERS, .type = "image/svg+xml"},
    {NULL},
};
