#include "server/commands/command.h"

#include "core/run/record.h"

bool command_check_name(const char *what, const char *name, GError **error) {
    return record_is_name(name) ||
           error_set(error, ERROR_INPUT,
                     "a %s's name must be 1 to %d bytes of UTF-8 without control characters", what,
                     RECORD_MAX_NAME_BYTES);
}

char *command_read_secret(const char *path, GError **error) {
    char *text = NULL;
    g_autoptr(GError) problem = NULL;
    if (g_file_get_contents(g_str_equal(path, "-") ? "/dev/stdin" : path, &text, NULL, &problem))
        return g_strstrip(text);
    error_set(error, ERROR_INPUT, "%s", problem->message);
    return NULL;
}
