/* Takes each request from its headers to its reply: route, guard, body, handler. */
#pragma once

#include "server/http/request.h"

typedef struct {
    const Route *routes; /* ends with a NULL path */
    Pool *pool;
    bool logs_requests;
    char *url; /* where people reach this server */
} Site;

static inline void site_clear(Site *site) {
    g_free(site->url);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Site, site_clear)

/* libmicrohttpd's two callbacks. `site` is a Site. */
enum MHD_Result dispatch_request(void *site, struct MHD_Connection *http, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **state);
void dispatch_completed(void *site, struct MHD_Connection *http, void **state,
                        enum MHD_RequestTerminationCode cause);
