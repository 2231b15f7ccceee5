#include "server/access/token.h"

#include "server/database/query.h"

#include <sodium.h>

enum { TOKEN_BYTES = 32 };

/* In the order of Role's bits. */
static const char *const role_names[] = {"read", "post", "work", "triage", "admin"};

Roles roles_from_name(const char *name) {
    for (guint i = 0; i < G_N_ELEMENTS(role_names); i++)
        if (g_str_equal(name, role_names[i]))
            return 1U << i;
    return 0;
}

char *roles_to_text(Roles roles, const char *separator) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(role_names); i++)
        if (roles & 1U << i)
            g_string_append_printf(text, "%s%s", text->len ? separator : "", role_names[i]);
    return g_string_free(text, false);
}

bool grant_allows(const Grant *grant, Roles roles, const char *project) {
    return (grant->roles & (roles | ROLE_ADMIN)) &&
           (!project || !grant->project || g_str_equal(project, grant->project));
}

/* A token is random and long, so its hash needs neither salt nor slowness. */
static char *hash_token(const char *token) {
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, token, -1);
}

static char *new_secret(const char *prefix, GError **error) {
    if (sodium_init() < 0) {
        error_set(error, ERROR_FAILED, "libsodium has no source of random numbers");
        return NULL;
    }
    unsigned char bytes[TOKEN_BYTES];
    char hex[2 * TOKEN_BYTES + 1];
    randombytes_buf(bytes, sizeof bytes);
    return g_strconcat(prefix, sodium_bin2hex(hex, sizeof hex, bytes, sizeof bytes), NULL);
}

char *token_create(Connection *connection, const char *name, const Grant *grant, gint64 expires,
                   GError **error) {
    g_autofree char *token = new_secret("tiperf_", error);
    g_autofree char *hash = token ? hash_token(token) : NULL;
    g_autofree char *roles = roles_to_text(grant->roles, ",");
    if (!token || !query_run(connection, "tokens/create",
                             VALUES(name, hash, grant->project, roles, ID(expires)), error))
        return NULL;
    return g_steal_pointer(&token);
}

static bool look_up(Connection *connection, const char *query, const char *secret, Grant *grant,
                    GError **error) {
    g_autofree char *hash = hash_token(secret);
    g_autoptr(json_t) row = query_row(connection, query, VALUES(hash), error);
    *grant = (Grant){.project = g_strdup(query_column(row, "project")),
                     .name = g_strdup(query_column(row, "name"))};
    const json_t *roles = json_object_get(row, "roles");
    for (size_t i = 0; i < json_array_size(roles); i++)
        grant->roles |= roles_from_name(json_string_value(json_array_get(roles, i)));
    return row != NULL;
}

bool token_look_up(Connection *connection, const char *token, Grant *grant, GError **error) {
    return look_up(connection, "tokens/find", token, grant, error);
}

char *session_open(Connection *connection, const char *token, GError **error) {
    g_autofree char *session = new_secret("", error);
    g_autofree char *token_hash = hash_token(token);
    g_autofree char *hash = session ? hash_token(session) : NULL;
    if (!session || !query_run(connection, "tokens/open-session",
                               VALUES(token_hash, hash, NUMBER(SESSION_SECONDS)), error))
        return NULL;
    return g_steal_pointer(&session);
}

bool session_look_up(Connection *connection, const char *session, Grant *grant, GError **error) {
    return look_up(connection, "tokens/find-session", session, grant, error);
}

bool session_close(Connection *connection, const char *session, GError **error) {
    g_autofree char *hash = hash_token(session);
    return query_run(connection, "tokens/close-session", VALUES(hash), error);
}
