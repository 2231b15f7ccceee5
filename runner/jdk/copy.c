#include "runner/jdk/copy.h"

#include "runner/jdk/files.h"
#include "runner/jdk/home.h"

#include <fcntl.h>
#include <string.h>
#include <sys/sendfile.h>
#include <unistd.h>

enum { MAX_LINKS_FOLLOWED = 8, CHUNK_BYTES = 1 << 30 };

typedef struct {
    double bytes;
    int files;
} Total;

typedef struct {
    const char *checkout;
    const char *from;
    const char *to;
    const char *earlier; /* the same place as `to` in the earlier copy, or NULL */
    const CopyTarget *target;
    Total *total;
    int links_followed;
} Copy;

static bool copy_tree(const Copy *copy, GError **error);

static bool make_link(const char *target, const char *path, GError **error) {
    return symlink(target, path) == 0 || files_fail("create", path, error);
}

static bool copy_link(const Copy *copy, const char *from, const char *to, GError **error) {
    g_autofree char *real = files_resolve(from);
    /* A link that leads nowhere is left out. */
    if (!real)
        return true;
    const char *inside = files_below(copy->from, real);
    if (inside) {
        g_autofree char *target = g_strconcat(copy->to, inside, NULL);
        return make_link(target, to, error);
    }
    if (!files_below(copy->checkout, real))
        return make_link(real, to, error);
    if (copy->links_followed == MAX_LINKS_FOLLOWED)
        return error_set(error, ERROR_FAILED,
                         "the links at %s form a loop; make the build leave them out", from);
    return copy_tree(&(Copy){copy->checkout, real, to, NULL, copy->target, copy->total,
                             copy->links_followed + 1},
                     error);
}

static bool copy_bytes(const char *from, const char *to, GError **error) {
    int input = open(from, O_RDONLY | O_CLOEXEC);
    if (input < 0)
        return files_fail("read", from, error);
    int output = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    ssize_t count = output < 0 ? -1 : 1;
    while (count > 0)
        count = sendfile(output, input, NULL, CHUNK_BYTES);
    bool copied = (count == 0 && close(output) == 0) || files_fail("write", to, error);
    if (count < 0 && output >= 0)
        close(output);
    close(input);
    return copied;
}

static bool copy_script(const Copy *copy, const char *from, const char *to, GError **error) {
    const char *built_at = copy->target->built_at;
    g_autofree char *spelled = g_strconcat(built_at ? built_at : copy->checkout,
                                           files_below(copy->checkout, copy->from), NULL);
    g_autoptr(GString) text = files_read_moved(from, spelled, copy->to, error);
    return text && (g_file_set_contents_full(to, text->str, (gssize)text->len,
                                             G_FILE_SET_CONTENTS_NONE, 0600, NULL) ||
                    files_fail("write", to, error));
}

static bool have_same_bytes(const char *one, const char *other) {
    g_autoptr(GMappedFile) left = g_mapped_file_new(one, false, NULL);
    g_autoptr(GMappedFile) right = g_mapped_file_new(other, false, NULL);
    size_t length = left ? g_mapped_file_get_length(left) : 0;
    return length && right && g_mapped_file_get_length(right) == length &&
           memcmp(g_mapped_file_get_contents(left), g_mapped_file_get_contents(right), length) == 0;
}

/* A build writes its whole image anew, so only content tells what changed. A jar's time counts too,
 * as below. */
static bool share(const Copy *copy, const char *from, const struct stat *status, const char *to) {
    if (!copy->earlier)
        return false;
    g_autofree char *twin = g_strconcat(copy->earlier, files_below(copy->from, from), NULL);
    /* A link on the way could lead out of the cache. */
    g_autofree char *real = files_resolve(twin);
    struct stat known;
    return g_strcmp0(real, twin) == 0 && lstat(twin, &known) == 0 &&
           known.st_mode == (S_IFREG | (status->st_mode & 0755)) &&
           (!g_str_has_suffix(from, ".jar") || known.st_mtime == status->st_mtime) &&
           have_same_bytes(from, twin) && link(twin, to) == 0;
}

static bool has_room(Total *total, off_t bytes, GError **error) {
    total->bytes += (double)bytes;
    return (total->bytes / (1 << 30) <= FILES_MAX_GIB && ++total->files <= FILES_MAX_COUNT) ||
           error_set(error, ERROR_INPUT,
                     "the build left more than %d GiB or %d files; make it leave less",
                     FILES_MAX_GIB, FILES_MAX_COUNT);
}

static bool copy_one(const Copy *copy, const char *from, const char *to, GError **error) {
    struct stat status;
    if (lstat(from, &status) != 0)
        return files_fail("read", from, error);
    if (copy->target->limited && !has_room(copy->total, status.st_size, error))
        return false;
    if (S_ISLNK(status.st_mode))
        return copy_link(copy, from, to, error);
    if (S_ISDIR(status.st_mode))
        return mkdir(to, 0755) == 0 || files_fail("create", to, error);
    if (!S_ISREG(status.st_mode))
        return true;
    bool script = files_is_script(from);
    if (!script && share(copy, from, &status, to))
        return true;
    if (!(script ? copy_script(copy, from, to, error) : copy_bytes(from, to, error)))
        return false;
    /* A class data archive is valid only while the jars keep their times. */
    const struct timespec times[] = {status.st_atim, status.st_mtim};
    return (chmod(to, status.st_mode & 0755) == 0 && utimensat(AT_FDCWD, to, times, 0) == 0) ||
           files_fail("write", to, error);
}

static bool copy_tree(const Copy *copy, GError **error) {
    g_autoptr(GPtrArray) paths = files_list(copy->from);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *to = g_strconcat(copy->to, files_below(copy->from, paths->pdata[i]), NULL);
        if (!copy_one(copy, paths->pdata[i], to, error))
            return false;
    }
    return true;
}

char *copy_jdk(const char *checkout, const char *home, CopyTarget target, GError **error) {
    if (!files_below(checkout, home))
        return make_link(home, target.tree, error) ? g_strdup("") : NULL;
    g_autofree char *launcher = home_launcher(home);
    const char *root = files_is_script(launcher) ? checkout : home;
    return copy_tree(&(Copy){checkout, root, target.tree, target.earlier, &target, &(Total){0}},
                     error)
               ? g_strdup(files_below(root, home))
               : NULL;
}

char *copy_checkout(const char *checkout, CopyTarget target, GError **error) {
    return copy_tree(&(Copy){checkout, checkout, target.tree, target.earlier, &target, &(Total){0}},
                     error)
               ? g_strdup("")
               : NULL;
}
