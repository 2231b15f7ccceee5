#include "runner/jdk/transcript.h"

#include "core/run/secrets.h"
#include "runner/jdk/files.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { PART_BYTES = 1 << 20 };

bool transcript_open(Transcript *transcript, const char *log, bool keeps_log, GError **error) {
    const int flags = O_RDWR | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC;
    int raw = log ? open(log, flags, 0600) : memfd_create("output", MFD_CLOEXEC);
    *transcript = (Transcript){MAX(raw, 0)};
    if (raw < 0 || (log && unlink(log) != 0) ||
        (log && keeps_log && !(transcript->log = fdopen(open(log, flags, 0600), "a"))))
        return files_fail("keep output in", log ? log : "memory", error);
    return true;
}

void transcript_clear(Transcript *transcript) {
    if (transcript->raw)
        close(transcript->raw);
    if (transcript->log)
        fclose(transcript->log);
}

static off_t size_of(const Transcript *transcript) {
    struct stat status;
    return fstat(transcript->raw, &status) == 0 ? status.st_size : 0;
}

static GString *read_part(const Transcript *transcript, off_t start, off_t length) {
    GString *part = g_string_sized_new((gsize)length);
    ssize_t count = pread(transcript->raw, part->str, (size_t)length, start);
    return g_string_set_size(part, (gsize)MAX(count, 0));
}

static char *clean(const GString *bytes, const char *const *secrets) {
    g_autofree char *text = g_utf8_make_valid(bytes->str, (gssize)bytes->len);
    return secrets_remove_known(text, secrets);
}

void transcript_log(Transcript *transcript, const char *const *secrets, bool ended) {
    for (off_t size = transcript->log ? size_of(transcript) : 0; transcript->logged < size;) {
        g_autoptr(GString) part = read_part(transcript, transcript->logged, PART_BYTES);
        const char *newline = memrchr(part->str, '\n', part->len);
        if (newline)
            g_string_truncate(part, (gsize)(newline + 1 - part->str));
        else if (!part->len || (!ended && part->len < PART_BYTES))
            return;
        g_autofree char *text = clean(part, secrets);
        g_autofree char *shown = secrets_remove(text);
        fputs(shown, transcript->log);
        fflush(transcript->log);
        transcript->logged += (off_t)part->len;
    }
}

char *transcript_end(const Transcript *transcript, off_t most, const char *const *secrets) {
    off_t size = size_of(transcript);
    g_autoptr(GString) end = read_part(transcript, MAX(size - most, 0), MIN(size, most));
    /* The cut may have parted a secret from its name, or from its own start. */
    const char *newline = size > most ? memchr(end->str, '\n', end->len) : NULL;
    if (newline)
        g_string_erase(end, 0, newline + 1 - end->str);
    return clean(end, secrets);
}
