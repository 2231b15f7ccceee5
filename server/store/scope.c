#include "server/store/scope.h"

bool scope_lock(Scope *scope, const char *project, const char *branch, GError **error) {
    g_autoptr(json_t) row =
        query_row(scope->connection, "projects/lock-branch", VALUES(project, branch), error);
    scope->project_id = query_integer(row, "project_id");
    scope->branch_id = query_integer(row, "branch_id");
    return row != NULL;
}

bool scope_ask_for_scan(const Scope *scope, GError **error) {
    return query_run(scope->connection, "scans/ask", VALUES(SCOPE(scope)), error);
}
