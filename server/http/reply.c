#include "server/http/reply.h"

#include "server/embedded.h"
#include "server/http/csv.h"
#include "server/http/gzip.h"
#include "server/log/log.h"

#include <string.h>

static const char *const common_headers[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
    {"Vary", "Accept-Encoding"},
};

enum { LEAST_GZIPPED_BYTES = 1024 };

/* What is sent, and whether it is gzipped. */
typedef struct {
    GBytes *bytes;
    bool packed;
} Body;

static Body body_of(const Request *request, const char *text) {
    size_t length = strlen(text);
    if (length < LEAST_GZIPPED_BYTES || !gzip_is_taken(request))
        return (Body){g_bytes_new(text, length), false};
    return (Body){gzip_pack(text, request->route && request->route->file), true};
}

/* Takes the body. An embedded file has a `tag`. It may be kept, and is asked for again by that tag.
 */
static struct MHD_Response *respond(Request *request, Body body, const char *type,
                                    const char *tag) {
    const void *data = g_bytes_get_data(body.bytes, &request->sent);
    struct MHD_Response *response = MHD_create_response_from_buffer_with_free_callback_cls(
        request->sent, data ? (void *)data : "", (MHD_ContentReaderFreeCallback)g_bytes_unref,
        body.bytes);
    const char *const headers[][2] = {
        {MHD_HTTP_HEADER_CONTENT_TYPE, type},
        {MHD_HTTP_HEADER_CONTENT_ENCODING, body.packed ? "gzip" : NULL},
        {MHD_HTTP_HEADER_CACHE_CONTROL, tag ? "no-cache" : "no-store"},
        {MHD_HTTP_HEADER_ETAG, tag},
        {MHD_HTTP_HEADER_SET_COOKIE, request->set_cookie},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++)
        if (headers[i][1])
            MHD_add_response_header(response, headers[i][0], headers[i][1]);
    for (size_t i = 0; i < G_N_ELEMENTS(common_headers); i++)
        MHD_add_response_header(response, common_headers[i][0], common_headers[i][1]);
    return response;
}

static struct MHD_Response *respond_with_json(Request *request, const json_t *json) {
    g_autofree char *text = json_dumps(json, JSON_COMPACT | JSON_MEASURED);
    return respond(request, body_of(request, text), "application/json", NULL);
}

static enum MHD_Result queue(Request *request, unsigned status, struct MHD_Response *response) {
    request->status = status;
    enum MHD_Result result = MHD_queue_response(request->http, status, response);
    MHD_destroy_response(response);
    return result;
}

enum MHD_Result reply_gzipped_json(Request *request, GBytes *packed) {
    bool taken = gzip_is_taken(request);
    Body body = {taken ? g_bytes_ref(packed) : gzip_unpack(packed), taken};
    return queue(request, request->status, respond(request, body, "application/json", NULL));
}

enum MHD_Result reply_text(Request *request, const char *text) {
    return queue(request, request->status,
                 respond(request, body_of(request, text),
                         request->route->type ? request->route->type : "application/json", NULL));
}

enum MHD_Result reply_table(Request *request, const json_t *json) {
    const char *name = request->route->table;
    g_autofree char *text = csv_of_rows(json_object_get(json, name));
    g_autofree char *saved_as = g_strdup_printf("attachment; filename=\"%s.csv\"", name);
    struct MHD_Response *response =
        respond(request, body_of(request, text), "text/csv; charset=utf-8", NULL);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_DISPOSITION, saved_as);
    return queue(request, request->status, response);
}

enum MHD_Result reply_file(Request *request) {
    const char *text = embedded_text(request->route->file);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
    /* Weak, since it stands for both encodings. */
    g_autofree char *tag = g_strdup_printf("W/\"%s\"", hash);
    const char *kept = request_header(request, MHD_HTTP_HEADER_IF_NONE_MATCH);
    bool fresh = kept && strstr(kept, hash);
    return queue(request, fresh ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
                 respond(request, body_of(request, fresh ? "" : text), request->route->type, tag));
}

enum MHD_Result reply_error(Request *request, const GError *error, const char *allowed) {
    unsigned status = MHD_HTTP_BAD_REQUEST;
    const char *message = error->message;
    if (error->domain == HTTP_ERROR) {
        status = (unsigned)error->code;
    } else if (!g_error_matches(error, TIPERF_ERROR, ERROR_INPUT)) {
        log_error(
            "request", error,
            json_pack("{ss ss}", "method", request->route->method, "route", request->route->path));
        status = MHD_HTTP_SERVICE_UNAVAILABLE;
        message = "the server's database failed; try again, and see the server's log if it lasts";
    }
    g_autoptr(json_t) json = json_pack("{s:o}", "error", json_text_or_null(message));
    struct MHD_Response *response = respond_with_json(request, json);
    if (status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, MHD_HTTP_HEADER_WWW_AUTHENTICATE,
                                request->route->basic ? "Basic realm=\"tiperf\"" : "Bearer");
    if (allowed)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, allowed);
    return queue(request, status, response);
}
