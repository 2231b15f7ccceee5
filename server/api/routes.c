#include "server/api/routes.h"

#include "server/api/handlers.h"

#define API "/api/v1/"
#define READERS ROLE_READ, PROJECT_EXISTING, .public = true

const Route api_routes[] = {
    {"GET", "/", .file = "web/index.html", .type = "text/html; charset=utf-8"},
    {"GET", "/app.js", .file = "dist/app.js", .type = "text/javascript; charset=utf-8"},
    {"GET", "/app.css", .file = "dist/app.css", .type = "text/css; charset=utf-8"},
    {"GET", "/icon.svg", .file = "web/icon.svg", .type = "image/svg+xml"},
    {"GET", "/healthz", api_get_health},
    {"GET", API "openapi.json", .file = "server/api/openapi.json", .type = "application/json"},
    {"GET", API "projects", api_list_projects, ROLE_READ, .public = true},
    {"POST", API "runs", api_post_run, ROLE_POST},
    {"GET", API "runs", api_list_runs, READERS},
    {"GET", API "runs/{id}", api_get_run, READERS},
    {"GET", API "series", api_list_series, READERS},
    {"GET", API "series/{id}", api_get_series, READERS},
    {"GET", API "alerts", api_list_alerts, READERS},
    {"GET", API "revisions", api_list_revisions, ROLE_READ | ROLE_POST, PROJECT_ANY},
    {NULL},
};
