#include "runner/commands/commands.h"

static Status execute(const Options *options, GError **error) {
    Recipe recipe = {options->build, options->home, .configure = options->configure};
    for (char **operand = options->operands; *operand; operand++) {
        g_autoptr(Jdk) jdk = jdk_get(*operand, &recipe, error);
        if (!jdk)
            return STATUS_INCOMPLETE;
        g_print("%s\n", jdk->home);
    }
    return STATUS_OK;
}

const Command command_fetch = {{"fetch", "JDK...", 1, G_MAXUINT, OPTIONS_BUILD,
                                "Download or build each JDK, and print its home"},
                               execute};
