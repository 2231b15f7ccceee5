#include "server/api/handlers.h"

json_t *api_post_points(Request *request G_GNUC_UNUSED, GError **error) {
    error_set(error, ERROR_INPUT, "this route is not built yet");
    return NULL;
}
