#include "server/api/routes.h"
#include "server/commands/command.h"

#include <stdio.h>

static bool list_routes(const char *operand G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    for (const Route *route = api_routes; route->path; route++) {
        g_autofree char *roles = roles_to_text(route->roles, ",");
        printf("%-6s %-28s %s%s\n", route->method, route->path, route->roles ? roles : "anyone",
               route->public ? ",public" : "");
    }
    return true;
}

const Command command_routes = {"routes", NULL, "List the HTTP routes and who may use each",
                                .run = list_routes};
