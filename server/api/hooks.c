#include "server/api/handlers.h"

json_t *api_post_github_hook(Request *request G_GNUC_UNUSED, GError **error) {
    error_set(error, ERROR_INPUT, "this route is not built yet");
    return NULL;
}

json_t *api_list_pulls(Request *request G_GNUC_UNUSED, GError **error) {
    error_set(error, ERROR_INPUT, "this route is not built yet");
    return NULL;
}
