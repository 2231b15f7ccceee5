/* One HTTP request as a handler sees it, and the routes that lead to handlers. */
#pragma once

#include "core/json.h"
#include "server/access/token.h"

#include <microhttpd.h>

/* The error domain whose codes are HTTP statuses. */
#define HTTP_ERROR http_error_quark()
GQuark http_error_quark(void);
#define http_refuse(error, status, ...) (g_set_error(error, HTTP_ERROR, status, __VA_ARGS__), false)

typedef struct Request Request;

typedef enum {
    PROJECT_NONE,     /* the handler keeps to the token's project */
    PROJECT_EXISTING, /* ?project= names one that exists */
    PROJECT_ANY,      /* ?project= may name one that does not exist yet */
} ProjectUse;

typedef struct {
    const char *method;
    const char *path; /* may hold {id} */
    json_t *(*handle)(Request *request, GError **error);
    Roles roles; /* a token needs one of them; with none, the route is open to all */
    ProjectUse project;
    const char *file;  /* in place of a handler: an embedded file */
    const char *type;  /* the media type of that file, or of the string that the handler returns */
    const char *table; /* the list in its reply that ?format=csv gives */
    bool public;       /* anyone may use it on a public project */
    bool kept;         /* its reply changes only with its project's version; see kept.h */
    bool large;        /* its body may be as large as a run document */
    bool basic; /* also takes the token as a password, which is all that feed readers can send */
} Route;

struct Request {
    struct MHD_Connection *http;
    const Route *route;
    char *id; /* what stood for {id} */
    GString *body;
    size_t received; /* bytes of body, kept or not */
    char *token;     /* from the Authorization header */
    Grant grant;
    const char *project; /* from the query */
    char *project_id;
    char *project_version;
    bool signed_in;       /* admitted by a token, and not because the project is public */
    Connection *database; /* while a guard or a handler runs */
    const char *url;      /* where people reach this server */
    bool changed_nothing; /* a POST that leaves the chores nothing to do */
    char *set_cookie;     /* a header for the reply */
    unsigned status;      /* of the reply; a handler may set that of a success */
    size_t sent;          /* bytes in the reply */
    gint64 began;
};

Request *request_new(struct MHD_Connection *http);
void request_free(Request *request);

/* NULL if the request lacks it. */
const char *request_header(const Request *request, const char *name);

/* A query parameter that must be there, and must be a name. */
const char *request_name(const Request *request, const char *key, GError **error);

/* A query parameter from 1 to `most`. Leaves `number` alone if the query lacks it. */
bool request_number(const Request *request, const char *key, gint64 most, gint64 *number,
                    GError **error);

/* A query parameter, or NULL. */
const char *request_parameter(const Request *request, const char *key);

/* What stood for {id} if it is a number, and otherwise NULL, which names nothing. */
const char *request_numeric_id(const Request *request);

/* A query parameter that lists some of `choices`, joined by commas; or NULL if the query lacks it.
 */
bool request_choices(const Request *request, const char *key, const char *const *choices,
                     const char **list, GError **error);

/* A query parameter that must be a name if it is there. `name` is NULL if it is not. */
bool request_optional_name(const Request *request, const char *key, const char **name,
                           GError **error);
