#include "server/bot/settings.h"

#include "server/database/query.h"

Forge *settings_connect(const json_t *settings, const json_t *credentials, GError **error) {
    return forge_new(
        &(ForgeSettings){query_column(settings, "url"), query_column(settings, "repository"),
                         query_column(credentials, "token"), query_column(settings, "app-id"),
                         query_column(credentials, "app-key")},
        error);
}
