#include "server/commands/command.h"

#include "core/run/record.h"

bool command_check_name(const char *what, const char *name, GError **error) {
    return record_is_name(name) ||
           error_set(error, ERROR_INPUT,
                     "a %s's name must be 1 to %d bytes of UTF-8 without control characters", what,
                     RECORD_MAX_NAME_BYTES);
}
