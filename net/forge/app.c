/* Signing in as a GitHub App. */
#include "net/forge/session.h"

#include <openssl/pem.h>
#include <string.h>

/* GitHub takes a JWT that ends at most ten minutes ahead by its own clock. */
enum { CLOCK_DRIFT_SECONDS = 60, JWT_SECONDS = 540, RENEW_EARLY_SECONDS = 300 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BIO, BIO_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EVP_MD_CTX, EVP_MD_CTX_free)

bool app_load_key(Forge *forge, const char *pem, GError **error) {
    g_autoptr(BIO) text = BIO_new_mem_buf(pem, -1);
    /* Without a passphrase of ours, OpenSSL would prompt for one. */
    forge->app_key = PEM_read_bio_PrivateKey(text, NULL, NULL, "");
    return (forge->app_key && EVP_PKEY_is_a(forge->app_key, "RSA")) ||
           error_set(error, ERROR_INPUT,
                     "the App's key is not an RSA private key without a passphrase; give the .pem "
                     "file from the App's settings page");
}

static void append_base64url(GString *text, const void *bytes, size_t length) {
    g_autofree char *encoded = g_base64_encode(bytes, length);
    g_strdelimit(g_strdelimit(encoded, "+", '-'), "/", '_');
    g_string_append_len(text, encoded, (gssize)strcspn(encoded, "="));
}

static char *new_jwt(const Forge *forge, GError **error) {
    static const char head[] = "{\"alg\":\"RS256\",\"typ\":\"JWT\"}";
    json_int_t now = time(NULL);
    g_autoptr(json_t) claims = json_pack("{sI sI ss}", "iat", now - CLOCK_DRIFT_SECONDS, "exp",
                                         now + JWT_SECONDS, "iss", forge->app_id);
    g_autofree char *payload = json_dumps(claims, JSON_COMPACT);
    g_autoptr(GString) jwt = g_string_new(NULL);
    append_base64url(jwt, head, strlen(head));
    append_base64url(g_string_append_c(jwt, '.'), payload, strlen(payload));

    size_t length = (size_t)EVP_PKEY_get_size(forge->app_key);
    g_autofree unsigned char *signature = g_malloc(length);
    g_autoptr(EVP_MD_CTX) signer = EVP_MD_CTX_new();
    if (EVP_DigestSignInit(signer, NULL, EVP_sha256(), NULL, forge->app_key) != 1 ||
        EVP_DigestSign(signer, signature, &length, (unsigned char *)jwt->str, jwt->len) != 1) {
        error_set(error, ERROR_FAILED, "the App's key cannot sign; generate a new one");
        return NULL;
    }
    append_base64url(g_string_append_c(jwt, '.'), signature, length);
    return g_string_free(g_steal_pointer(&jwt), false);
}

/* Returns the reply, which holds `field` with that type. */
static json_t *call_as_app(Forge *forge, const char *url, const json_t *body, const char *field,
                           json_type type, GError **error) {
    g_autofree char *jwt = new_jwt(forge, error);
    g_auto(Exchange) exchange = {body ? "POST" : "GET", url, body};
    g_autoptr(json_t) reply = jwt ? exchange_send(forge, &exchange, jwt, error) : NULL;
    const json_t *value = json_object_get(reply, field);
    if (value && json_typeof(value) == type)
        return g_steal_pointer(&reply);
    if (reply)
        error_set(error, ERROR_FAILED, "the reply of %s has no \"%s\"", url, field);
    else if (exchange.status == 404)
        g_prefix_error(error, "the App seems not to be installed on %s: ", forge->repository);
    return NULL;
}

char *app_login(Forge *forge, GError **error) {
    g_autofree char *url = g_strconcat(forge->url, "/app", NULL);
    g_autoptr(json_t) app = call_as_app(forge, url, NULL, "slug", JSON_STRING, error);
    return app ? g_strconcat(json_text_at(app, "slug"), "[bot]", NULL) : NULL;
}

bool app_renew_token(Forge *forge, GError **error) {
    if (time(NULL) < forge->renew_at)
        return true;
    g_autofree char *lookup = session_url(forge, "installation");
    g_autoptr(json_t) installation = call_as_app(forge, lookup, NULL, "id", JSON_INTEGER, error);
    if (!installation)
        return false;
    g_autofree char *url =
        g_strdup_printf("%s/app/installations/%" JSON_INTEGER_FORMAT "/access_tokens", forge->url,
                        json_integer_at(installation, "id"));
    g_autoptr(json_t) scope =
        json_pack("{s[s]}", "repositories", strchr(forge->repository, '/') + 1);
    g_autoptr(json_t) grant = call_as_app(forge, url, scope, "expires_at", JSON_STRING, error);
    if (!grant)
        return false;
    const char *token = json_text_at(grant, "token");
    g_autoptr(GDateTime) end =
        g_date_time_new_from_iso8601(json_text_at(grant, "expires_at"), NULL);
    if (!end || !session_is_token(token))
        return error_set(error, ERROR_FAILED, "%s gave no token that can be used", url);
    g_free(forge->token);
    forge->token = g_strdup(token);
    forge->renew_at = g_date_time_to_unix(end) - RENEW_EARLY_SECONDS;
    return true;
}
