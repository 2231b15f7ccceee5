#include "server/commands/command.h"

#include "core/byte_order_mark.h"
#include "core/run/record.h"

#include <errno.h>
#include <stdio.h>

enum { MAX_SECRET_BYTES = 16384 };

bool command_check_name(const char *what, const char *name, GError **error) {
    return record_is_name(name) ||
           error_set(error, ERROR_INPUT,
                     "a %s's name must be 1 to %d bytes of UTF-8 without control characters", what,
                     RECORD_MAX_NAME_BYTES);
}

char *command_read_secret(const char *option, const char *path, GError **error) {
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
        return g_strstrip(g_strdup(byte_order_mark_skip(text)));
    return NULL;
}
