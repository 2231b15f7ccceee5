#include "runner/measure/scratch.h"

#include "runner/jdk/files.h"
#include "runner/measure/launch.h"
#include "runner/system/folders.h"

#include <fcntl.h>
#include <unistd.h>

#define FOLDER "forks"

static bool copy_command(const Contender *contender, const char *scratch, GError **error) {
    g_autofree char *from = contender_command_path(contender);
    g_autofree char *to = g_build_filename(scratch, LAUNCH_COMMAND_FILE, NULL);
    g_autofree char *words = NULL;
    gsize length = 0;
    return g_file_get_contents(from, &words, &length, error) &&
           files_write(to, words, (gssize)length, error);
}

char *scratch_create(const Contender *contender, GError **error) {
    g_autofree char *folder =
        contender->sandbox ? sandbox_path(contender->sandbox, NULL) : folders_cache(FOLDER, error);
    g_autofree char *scratch = folder ? g_build_filename(folder, "XXXXXX", NULL) : NULL;
    if (!scratch || !(g_mkdtemp(scratch) || files_fail("create", scratch, error)) ||
        (contender->sandbox && !copy_command(contender, scratch, error)))
        return NULL;
    return g_steal_pointer(&scratch);
}

GString *scratch_read(const char *scratch, const char *name, long limit) {
    g_autofree char *path = g_build_filename(scratch, name, NULL);
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return NULL;
    GString *text = NULL;
    struct stat status;
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode)) {
        off_t length = MIN(status.st_size, limit);
        text = g_string_sized_new((gsize)length);
        ssize_t count = pread(file, text->str, (size_t)length, 0);
        g_string_set_size(text, (gsize)MAX(count, 0));
    }
    close(file);
    return text;
}

void scratch_clear(void) {
    g_autofree char *folder = folders_cache(FOLDER, NULL);
    if (folder)
        folders_remove(folder, NULL);
}
