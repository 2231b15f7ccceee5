#include "server/http/reply.h"

#include "server/embedded.h"

#include <string.h>

static const char *const common_headers[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
    {"Cache-Control", "no-store"},
};

static struct MHD_Response *respond(const char *text, enum MHD_ResponseMemoryMode memory,
                                    const char *type) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(text), (void *)text, memory);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, type);
    for (size_t i = 0; i < G_N_ELEMENTS(common_headers); i++)
        MHD_add_response_header(response, common_headers[i][0], common_headers[i][1]);
    return response;
}

static struct MHD_Response *respond_with_json(const json_t *json) {
    return respond(json_dumps(json, JSON_COMPACT | JSON_MEASURED), MHD_RESPMEM_MUST_FREE,
                   "application/json");
}

static enum MHD_Result queue(const Request *request, unsigned status,
                             struct MHD_Response *response) {
    enum MHD_Result result = MHD_queue_response(request->http, status, response);
    MHD_destroy_response(response);
    return result;
}

enum MHD_Result reply_json(const Request *request, const json_t *json) {
    return queue(request, request->status, respond_with_json(json));
}

enum MHD_Result reply_text(const Request *request, const char *text) {
    return queue(request, request->status,
                 respond(text, MHD_RESPMEM_MUST_COPY, request->route->type));
}

enum MHD_Result reply_file(const Request *request) {
    const Route *route = request->route;
    return queue(request, MHD_HTTP_OK,
                 respond(embedded_text(route->file), MHD_RESPMEM_PERSISTENT, route->type));
}

enum MHD_Result reply_error(const Request *request, const GError *error, const char *allowed) {
    unsigned status = MHD_HTTP_BAD_REQUEST;
    const char *message = error->message;
    if (error->domain == HTTP_ERROR) {
        status = (unsigned)error->code;
    } else if (!g_error_matches(error, TIPERF_ERROR, ERROR_INPUT)) {
        g_printerr("tiperf-server: %s %s: %s\n", request->route->method, request->route->path,
                   message);
        status = MHD_HTTP_SERVICE_UNAVAILABLE;
        message = "the server's database failed; try again, and see the server's log if it lasts";
    }
    g_autoptr(json_t) json = json_pack("{s:o}", "error", json_text_or_null(message));
    struct MHD_Response *response = respond_with_json(json);
    if (status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, MHD_HTTP_HEADER_WWW_AUTHENTICATE,
                                request->route->basic ? "Basic realm=\"tiperf\"" : "Bearer");
    if (allowed)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, allowed);
    return queue(request, status, response);
}
