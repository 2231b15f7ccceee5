/* What the files of the forge client share. */
#pragma once

#include "net/forge/forge.h"
#include "net/http.h"

#include <openssl/evp.h>

struct Forge {
    char *url;
    char *repository;
    char *token; /* For an App, that of its installation, once there is one. */
    char *login;
    char *app_id;
    EVP_PKEY *app_key;
    gint64 renew_at; /* In seconds since 1970. */
    CURLSH *connections;
};

typedef struct {
    const char *method;
    const char *url;
    const json_t *body;
    long status; /* Set by the reply, as is the rest. 0 if none came, or if it was a rate limit. */
    gint64 date; /* When it was answered, by the forge's clock. */
    char *next;  /* The next page. */
} Exchange;

void exchange_clear(Exchange *exchange);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Exchange, exchange_clear)

/* Sends one request with `bearer` as its credential, and returns the JSON of a 2xx reply. */
json_t *exchange_send(Forge *forge, Exchange *exchange, const char *bearer, GError **error);

/* The same, signed in. */
json_t *session_send(Forge *forge, Exchange *exchange, GError **error);

/* The address of something below the repository. */
char *session_url(const Forge *forge, const char *format, ...) G_GNUC_PRINTF(2, 3);

json_t *session_call(Forge *forge, const char *method, const char *url, const json_t *body,
                     GError **error);

typedef void (*ItemVisitor)(json_t *item, void *data);

/* Visits each item on each page of a list. */
bool session_list(Forge *forge, const char *url, ItemVisitor visit, void *data, GError **error);

bool app_load_key(Forge *forge, const char *pem, GError **error);
char *app_login(Forge *forge, GError **error);

/* Gets a token for the App's installation, unless the last one is still good. */
bool app_renew_token(Forge *forge, GError **error);

/* Whether the text can stand in an Authorization header. */
bool session_is_token(const char *text);
