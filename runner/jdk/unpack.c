#include "runner/jdk/unpack.h"

#include "runner/jdk/cache.h"
#include "runner/jdk/files.h"
#include "runner/jdk/hash.h"
#include "runner/jdk/home.h"

#include <archive.h>
#include <archive_entry.h>

enum { BLOCK_BYTES = 1 << 16 };

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_free)

typedef struct {
    Archive *reader;
    Archive *writer;
    const char *tree;
    int64_t bytes;
    int members;
} Unpacking;

static bool unreadable(const Unpacking *job, GError **error) {
    const char *cause = archive_error_string(job->reader);
    return error_set(error, ERROR_INPUT,
                     "not a JDK archive, or a damaged one (%s); give a whole .tar.gz, .tar.xz or "
                     ".zip file, or a JDK's folder",
                     cause ? cause : "it ends early");
}

static bool unwritable(const Unpacking *job, GError **error) {
    return error_set(error, ERROR_FAILED, "cannot unpack into %s: %s", job->tree,
                     archive_error_string(job->writer));
}

static bool leads_outside(const char *name, GError **error) {
    g_autofree char *printable = g_strescape(name, NULL);
    return error_set(error, ERROR_INPUT,
                     "its member %s leads outside the archive; pack the JDK with relative paths "
                     "and with such links followed (tar -h)",
                     printable);
}

static bool has_room(const Unpacking *job, int64_t more_bytes, GError **error) {
    return (more_bytes <= ((int64_t)FILES_MAX_GIB << 30) - job->bytes &&
            job->members <= FILES_MAX_COUNT) ||
           error_set(
               error, ERROR_INPUT,
               "it holds more than %d GiB or %d files; unpack it yourself and give the folder",
               FILES_MAX_GIB, FILES_MAX_COUNT);
}

static bool link_stays_inside(const char *tree, const char *link, const char *target) {
    g_autofree char *folder = g_path_get_dirname(link);
    g_autofree char *destination = g_canonicalize_filename(target, folder);
    return !g_path_is_absolute(target) && files_below(tree, destination);
}

/* Points the member's paths into the tree. */
static bool place(const char *tree, struct archive_entry *member, GError **error) {
    const char *name = archive_entry_pathname(member);
    const char *twin = archive_entry_hardlink(member);
    const char *target = archive_entry_symlink(member);
    mode_t type = archive_entry_filetype(member);
    if (!name || !(twin || target || type == AE_IFREG || type == AE_IFDIR))
        return error_set(error, ERROR_INPUT,
                         "it holds a device, a pipe or an unreadable name; pack the JDK alone");
    g_autofree char *path = g_build_filename(tree, name, NULL);
    if (!files_stays_inside(name) || (twin && !files_stays_inside(twin)) ||
        (target && !link_stays_inside(tree, path, target)))
        return leads_outside(name, error);
    if (twin) {
        g_autofree char *twin_path = g_build_filename(tree, twin, NULL);
        archive_entry_copy_hardlink(member, twin_path);
    }
    archive_entry_copy_pathname(member, path);
    /* The owner must be able to read the entry, and to remove it. */
    archive_entry_set_perm(member, archive_entry_perm(member) | (type == AE_IFDIR ? 0700 : 0600));
    return true;
}

static bool extract_member(Unpacking *job, struct archive_entry *member, GError **error) {
    job->members++;
    if (!has_room(job, archive_entry_size(member), error) || !place(job->tree, member, error))
        return false;
    if (archive_write_header(job->writer, member) < ARCHIVE_WARN)
        return unwritable(job, error);
    char block[BLOCK_BYTES];
    for (la_ssize_t count; (count = archive_read_data(job->reader, block, sizeof block));) {
        if (count < 0)
            return unreadable(job, error);
        /* A header need not state the size, nor state it truly. */
        if (!has_room(job, count, error))
            return false;
        job->bytes += count;
        if (archive_write_data(job->writer, block, (size_t)count) < 0)
            return unwritable(job, error);
    }
    return true;
}

/* Links that each stay inside can still lead outside through one another. */
static bool check_links(const char *tree, GError **error) {
    g_autoptr(GPtrArray) paths = files_list(tree);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *real = files_resolve(paths->pdata[i]);
        if (real && !files_below(tree, real))
            return leads_outside(files_below(tree, paths->pdata[i]) + 1, error);
    }
    return true;
}

static bool extract(const char *file, const char *tree, GError **error) {
    g_autoptr(Archive) reader = archive_read_new();
    g_autoptr(Archive) writer = archive_write_disk_new();
    Unpacking job = {reader, writer, tree};
    archive_read_support_filter_all(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_zip(reader);
    archive_read_support_format_7zip(reader);
    archive_write_disk_set_options(writer, ARCHIVE_EXTRACT_TIME | ARCHIVE_EXTRACT_SECURE_SYMLINKS |
                                               ARCHIVE_EXTRACT_SECURE_NODOTDOT);
    if (archive_read_open_filename(reader, file, BLOCK_BYTES) != ARCHIVE_OK)
        return unreadable(&job, error);
    struct archive_entry *member;
    for (int status; (status = archive_read_next_header(reader, &member)) != ARCHIVE_EOF;) {
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            return unreadable(&job, error);
        if (!extract_member(&job, member, error))
            return false;
    }
    return archive_write_close(writer) == ARCHIVE_OK ? check_links(tree, error)
                                                     : unwritable(&job, error);
}

static bool fill(CacheEntry *entry, const char *file, const char *shown, GError **error) {
    g_printerr("Unpacking %s\n", shown);
    if (!extract(file, entry->tree, error))
        return false;
    g_autofree char *home = home_find(entry->tree);
    if (!home)
        return error_set(error, ERROR_INPUT,
                         "not a JDK: it has no bin/java, at the top or in its only folder; give "
                         "the archive of a JDK built for Linux");
    return cache_complete(entry, json_object(), error);
}

char *unpack_jdk(const char *file, const char *shown, GError **error) {
    g_autofree char *hash = hash_file(file, error);
    g_autoptr(CacheEntry) entry = hash ? cache_open(hash, shown, error) : NULL;
    if (entry && (entry->facts || fill(entry, file, shown, error)))
        return home_in_cache(entry->tree, error);
    g_prefix_error(error, "%s: ", shown);
    return NULL;
}
