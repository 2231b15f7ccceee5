#include "runner/commands/commands.h"

Status command_fetch(const Options *options, GError **error) {
    for (char **operand = options->operands; *operand; operand++) {
        g_autoptr(Jdk) jdk = jdk_get(*operand, &(Recipe){options->build, options->home}, error);
        if (!jdk)
            return STATUS_INCOMPLETE;
        g_print("%s\n", jdk->home);
    }
    return STATUS_OK;
}
