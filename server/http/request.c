#include "server/http/request.h"

#include "core/run/record.h"

#include <string.h>

G_DEFINE_QUARK(tiperf_http_error, http_error)

Request *request_new(struct MHD_Connection *http) {
    Request *request = g_new(Request, 1);
    *request = (Request){.http = http,
                         .body = g_string_new(NULL),
                         .status = MHD_HTTP_OK,
                         .began = g_get_monotonic_time()};
    return request;
}

void request_free(Request *request) {
    g_free(request->id);
    g_string_free(request->body, true);
    g_free(request->grant.project);
    g_free(request->grant.name);
    g_free(request->project_id);
    g_free(request->project_version);
    g_free(request->token);
    g_free(request->set_cookie);
    g_free(request);
}

const char *request_header(const Request *request, const char *name) {
    return MHD_lookup_connection_value(request->http, MHD_HEADER_KIND, name);
}

/* A value with a NUL in it comes back empty, and not cut short. */
const char *request_parameter(const Request *request, const char *key) {
    const char *value = NULL;
    size_t length = 0;
    MHD_lookup_connection_value_n(request->http, MHD_GET_ARGUMENT_KIND, key, strlen(key), &value,
                                  &length);
    return value && strlen(value) != length ? "" : value;
}

const char *request_name(const Request *request, const char *key, GError **error) {
    const char *name = request_parameter(request, key);
    if (record_is_name(name))
        return name;
    error_set(error, ERROR_INPUT,
              "the query needs %s=NAME, with 1 to %d bytes of UTF-8 and no control characters", key,
              RECORD_MAX_NAME_BYTES);
    return NULL;
}

bool request_number(const Request *request, const char *key, gint64 most, gint64 *number,
                    GError **error) {
    const char *text = request_parameter(request, key);
    return !text || g_ascii_string_to_signed(text, 10, 1, most, number, NULL) ||
           error_set(error, ERROR_INPUT, "%s must be a whole number from 1 to %" G_GINT64_FORMAT,
                     key, most);
}

const char *request_numeric_id(const Request *request) {
    return g_ascii_string_to_unsigned(request->id, 10, 1, G_MAXINT64, NULL, NULL) ? request->id
                                                                                  : NULL;
}

bool request_choices(const Request *request, const char *key, const char *const *choices,
                     const char **list, GError **error) {
    *list = request_parameter(request, key);
    g_auto(GStrv) given = g_strsplit(*list ? *list : "", ",", -1);
    for (char **choice = given; *choice; choice++)
        if (!g_strv_contains(choices, *choice)) {
            g_autofree char *known = g_strjoinv(", ", (char **)choices);
            return error_set(error, ERROR_INPUT, "%s must list some of %s, joined by commas", key,
                             known);
        }
    return true;
}

bool request_optional_name(const Request *request, const char *key, const char **name,
                           GError **error) {
    *name = request_parameter(request, key);
    return !*name || request_name(request, key, error);
}
