#include "core/command_line.h"

#include "core/run/secrets.h"

#include <string.h>

GStrv command_line_take(char **argv) {
    GStrv copy = g_strdupv(argv);
    for (; *argv; argv++) {
        g_autofree char *shown = secrets_remove_from_argument(*argv);
        /* This fills the rest of the word with NULs, or cuts a mark that is longer than it. */
        strncpy(*argv, shown, strlen(*argv));
    }
    return copy;
}
