#include "server/bot/settings.h"

#include "server/database/query.h"

#include <errno.h>

enum { MAX_SECRET_BYTES = 16384 };

Forge *settings_connect(const json_t *settings, const json_t *credentials, GError **error) {
    return forge_new(
        &(ForgeSettings){query_column(settings, "url"), query_column(settings, "repository"),
                         query_column(credentials, "token"), query_column(settings, "app-id"),
                         query_column(credentials, "app-key")},
        error);
}

char *settings_read_secret(const char *option, const char *path, GError **error) {
    FILE *file = g_str_equal(path, "-") ? stdin : fopen(path, "re");
    g_autofree char *text = g_malloc0(MAX_SECRET_BYTES + 2);
    size_t length = file ? fread(text, 1, MAX_SECRET_BYTES + 1, file) : 0;
    int failure = !file || ferror(file) ? errno : 0;
    if (file && file != stdin)
        fclose(file);
    if (failure)
        error_set(error, ERROR_INPUT,
                  "cannot read --%s: %s; give a file's name, or - for standard input", option,
                  g_strerror(failure));
    else if (length > MAX_SECRET_BYTES || !g_utf8_validate_len(text, length, NULL))
        error_set(error, ERROR_INPUT, "--%s must be UTF-8 text of at most %d bytes", option,
                  MAX_SECRET_BYTES);
    else
        return g_strstrip(
            g_strdup(g_str_has_prefix(text, "\uFEFF") ? g_utf8_next_char(text) : text));
    return NULL;
}
