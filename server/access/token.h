/* Tokens and what they grant. Only a token's hash is stored. */
#pragma once

#include "server/database/pool.h"

typedef enum {
    ROLE_READ = 1 << 0,
    ROLE_POST = 1 << 1,
    ROLE_WORK = 1 << 2,
    ROLE_TRIAGE = 1 << 3,
    ROLE_ADMIN = 1 << 4, /* stands for every role */
} Role;

/* A set of Role. */
typedef unsigned Roles;

/* 0 for a name that is no role. */
Roles roles_from_name(const char *name);
char *roles_to_text(Roles roles, const char *separator);

typedef struct {
    Roles roles;   /* none for a token that is unknown or revoked, and for no token */
    char *project; /* NULL for every project */
    char *name;    /* the token's, once it has been looked up */
} Grant;

/* Whether the grant has any of `roles` in `project`, or in some project if that is NULL. */
bool grant_allows(const Grant *grant, Roles roles, const char *project);

/* Returns the token, which cannot be had again. `expires` is in Unix time, or 0 for never. */
char *token_create(Connection *connection, const char *name, const Grant *grant, gint64 expires,
                   GError **error);

/* Fills `grant`, whose texts the caller frees. */
bool token_look_up(Connection *connection, const char *token, Grant *grant, GError **error);

/* A session stands in for a token in a browser. It ends when the token is revoked. */
enum { SESSION_SECONDS = 30 * 24 * 3600 };

/* Returns the session's secret, which tells nothing of the token. */
char *session_open(Connection *connection, const char *token, GError **error);
bool session_look_up(Connection *connection, const char *session, Grant *grant, GError **error);
bool session_close(Connection *connection, const char *session, GError **error);
