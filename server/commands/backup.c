#include "server/backup/backup.h"
#include "server/commands/command.h"
#include "server/commands/storage.h"
#include "server/database/migrate.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_on(const char *verb, const char *path, GError **error) {
    return error_set(error, ERROR_INPUT, "cannot %s %s: %s", verb, path, g_strerror(errno));
}

/* GLib 2.74 closes a descriptor that a child is to get under the same number. */
static int duplicate(int descriptor) {
    return fcntl(descriptor, F_DUPFD_CLOEXEC, 3);
}

static bool write_to(int archive, GError **error) {
    g_autoptr(Storage) storage = storage_open(CLUSTER_BACK_UP, error);
    return storage && backup_write(storage->connection, storage->address, archive, error);
}

/* An earlier backup of that name stays until the new one is whole and on disk. */
static bool write_file(const char *path, GError **error) {
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_set(error, ERROR_INPUT,
                         "%s is not a plain file; name one, or give - for standard output", path);
    g_autofree char *draft = g_strconcat(path, ".XXXXXX", NULL);
    int archive = g_mkstemp_full(draft, O_RDWR | O_CLOEXEC, 0600);
    if (archive < 0)
        return fail_on("write", path, error);
    bool written = write_to(archive, error) && ((fsync(archive) == 0 && rename(draft, path) == 0) ||
                                                fail_on("write", path, error));
    close(archive);
    if (!written)
        unlink(draft);
    return written;
}

static bool back_up(const char *path, GError **error) {
    if (!g_str_equal(path, "-"))
        return write_file(path, error);
    if (isatty(STDOUT_FILENO))
        return error_set(error, ERROR_INPUT, "a backup is no text; name a file");
    int archive = duplicate(STDOUT_FILENO);
    bool written = write_to(archive, error);
    close(archive);
    return written;
}

static bool restore_from(int archive, GError **error) {
    g_autoptr(Storage) storage = storage_open(CLUSTER_RESTORE, error);
    if (!storage)
        return false;
    if (backup_restore(storage->connection, storage->address, archive, error))
        return migrate_database(storage->pool, error);
    g_prefix_error(error, "nothing was restored: ");
    return false;
}

static bool restore(const char *path, GError **error) {
    int archive =
        g_str_equal(path, "-") ? duplicate(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (archive < 0)
        return fail_on("read", path, error);
    bool restored = restore_from(archive, error);
    close(archive);
    return restored;
}

const Command command_backup = {
    "backup", "FILE", "Write the whole database to a file; - is standard output",
    NULL,     true,   back_up};
const Command command_restore = {
    "restore", "FILE", "Fill an empty folder or database from a backup; - is standard input",
    NULL,      true,   restore};
