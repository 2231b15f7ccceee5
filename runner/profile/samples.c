#include "runner/profile/samples.h"

#include "runner/profile/symbols.h"

#include <string.h>

struct SampleReader {
    Symbols *symbols;
    GHashTable *names; /* by the frame as a fork writes it */
    GRegex *serials;
};

SampleReader *samples_reader_new(const Sandbox *sandbox) {
    SampleReader *reader = g_new(SampleReader, 1);
    reader->symbols = symbols_new(sandbox);
    reader->names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    /* The VM numbers the classes that it generates, differently in each process. */
    reader->serials =
        g_regex_new("(?<=\\$\\$Lambda)\\$\\d+|[+.](0x[0-9a-f]+|\\d+)(?=\\.)", 0, 0, NULL);
    return reader;
}

void samples_reader_free(SampleReader *reader) {
    symbols_free(reader->symbols);
    g_hash_table_unref(reader->names);
    g_regex_unref(reader->serials);
    g_free(reader);
}

static char *resolve(SampleReader *reader, const char *frame) {
    char *rest = NULL;
    guint64 address = *frame == '@' ? g_ascii_strtoull(frame + 1, &rest, 16) : 0;
    if (rest && *rest == ' ')
        return symbols_name(reader->symbols, rest + 1, address);
    g_autofree char *valid = g_utf8_make_valid(frame, -1);
    return g_regex_replace_literal(reader->serials, valid, -1, 0, "", 0, NULL);
}

static const char *name_of(SampleReader *reader, const char *frame) {
    char *name = g_hash_table_lookup(reader->names, frame);
    if (!name) {
        g_autofree char *whole = resolve(reader, frame);
        g_autofree char *cut = g_strndup(whole, RECORD_MAX_NAME_BYTES);
        name = g_strdelimit(g_utf8_make_valid(*cut ? cut : "[unknown]", -1), ";", ':');
        g_hash_table_insert(reader->names, g_strdup(frame), name);
    }
    return name;
}

static void fold_line(SampleReader *reader, const char *line, bool waits, Fold *fold) {
    g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
    gint64 nanos = *fields ? g_ascii_strtoll(*fields, NULL, 10) : 0;
    if (nanos <= 0 || (!fields[1] && !waits))
        return;
    g_autoptr(GString) frames = g_string_new(fields[1] ? name_of(reader, fields[1]) : "[waiting]");
    for (char **frame = fields + 2; fields[1] && *frame; frame++)
        g_string_append(g_string_append_c(frames, ';'), name_of(reader, *frame));
    fold_add(fold, frames->str, (double)nanos);
}

bool samples_read(SampleReader *reader, char *text, double cost, bool waits, Sampling *sampling,
                  GError **error) {
    g_autoptr(Fold) fold = fold_new();
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        fold_line(reader, line, waits, fold);
    fold_finish(fold, cost, sampling);
    return sampling->samples ||
           error_set(error, ERROR_FAILED, "no sample fell inside the measured region");
}
