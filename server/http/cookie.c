#include "server/http/cookie.h"

static bool is_secure(const Request *request) {
    return g_str_has_prefix(request->url, "https:");
}

/* The prefix keeps a neighbouring host of the same domain from planting a session. */
static const char *cookie_name(const Request *request) {
    return is_secure(request) ? "__Host-tiperf" : "tiperf";
}

const char *cookie_session(const Request *request) {
    return MHD_lookup_connection_value(request->http, MHD_COOKIE_KIND, cookie_name(request));
}

void cookie_set_session(Request *request, const char *session) {
    request->set_cookie =
        g_strdup_printf("%s=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Strict%s",
                        cookie_name(request), session ? session : "", session ? SESSION_SECONDS : 0,
                        is_secure(request) ? "; Secure" : "");
}

/* SameSite still lets in other ports and subdomains. Those cannot add a header, since this server
 * never agrees to a cross-origin request. */
bool cookie_check_sender(const Request *request, GError **error) {
    const char *site = request_header(request, "Sec-Fetch-Site");
    return g_str_equal(request->route->method, MHD_HTTP_METHOD_GET) ||
           (request_header(request, "X-Tiperf-Page") &&
            (!site || g_str_equal(site, "same-origin"))) ||
           http_refuse(error, MHD_HTTP_FORBIDDEN,
                       "only tiperf's own pages may change anything with a cookie; a program sends "
                       "`Authorization: Bearer TOKEN`");
}
