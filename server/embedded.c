#include "server/embedded.h"

#include <glib.h>

const char *embedded_text(const char *path) {
    for (const Embedded *file = embedded_files; file->path; file++)
        if (g_str_equal(file->path, path))
            return file->text;
    g_error("%s is not built into this program", path);
}
