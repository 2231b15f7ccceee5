#include "runner/system/ini.h"

#include <string.h>

enum { MAX_BYTES = 1 << 20 };

typedef struct {
    GKeyFile *file;
    GHashTable *sections;
    const char *section; /* belongs to `sections` */
} Reading;

static char *without_comment(char *line) {
    for (char *at = line; *at; at++)
        if ((*at == '#' || *at == ';') && (at == line || g_ascii_isspace(at[-1])))
            *at = '\0';
    return g_strstrip(line);
}

static char *without_quotes(char *value) {
    size_t length = strlen(value);
    if (length < 2 || !strchr("\"'", *value) || strchr(value + 1, *value) != value + length - 1)
        return value;
    value[length - 1] = '\0';
    return value + 1;
}

static bool is_word(const char *text) {
    enum { MAX_LENGTH = 100 };
    size_t length = strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-");
    return g_ascii_isalnum(*text) && !text[length] && length <= MAX_LENGTH;
}

static bool read_section(Reading *reading, const char *line, GError **error) {
    char *name = g_strstrip(g_strndup(line + 1, strlen(line) - 2));
    reading->section = name;
    if (!g_hash_table_add(reading->sections, name))
        return error_set(error, ERROR_INPUT, "[%s] appears twice", name);
    if (!is_word(name) && strcmp(name, "*") != 0)
        return error_set(error, ERROR_INPUT,
                         "name [%s] with up to 100 letters, digits, dots and dashes", name);
    /* A section exists only once it has had a key. */
    g_key_file_set_value(reading->file, name, "key", "");
    return g_key_file_remove_key(reading->file, name, "key", error);
}

static bool read_line(Reading *reading, const char *line, GError **error) {
    if (!*line)
        return true;
    if (*line == '[' && g_str_has_suffix(line, "]"))
        return read_section(reading, line, error);
    g_auto(GStrv) parts = g_strsplit(line, "=", 2);
    g_autofree char *key = g_ascii_strdown(g_strstrip(parts[0]), -1);
    if (!parts[1] || !is_word(key))
        return error_set(error, ERROR_INPUT, "\"%.60s\" is neither [name] nor key=value", line);
    if (!reading->section)
        return error_set(error, ERROR_INPUT, "%s comes before the first [name]", key);
    if (g_key_file_has_key(reading->file, reading->section, key, NULL))
        return error_set(error, ERROR_INPUT, "[%s] %s: it is given twice", reading->section, key);
    g_key_file_set_value(reading->file, reading->section, key,
                         without_quotes(g_strstrip(parts[1])));
    return true;
}

static bool read_text(GMappedFile *mapped, GKeyFile *file, GError **error) {
    gsize length = g_mapped_file_get_length(mapped);
    if (length > MAX_BYTES)
        return error_set(error, ERROR_INPUT, "it is larger than %d MiB", MAX_BYTES >> 20);
    g_autofree char *text = g_strndup(length ? g_mapped_file_get_contents(mapped) : "", length);
    if (!g_utf8_validate_len(text, length, NULL))
        return error_set(error, ERROR_INPUT, "it is not UTF-8; save it in that encoding");
    g_autoptr(GHashTable) sections = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reading reading = {file, sections};
    g_auto(GStrv) lines = g_regex_split_simple(
        "\r\n?|\n", g_str_has_prefix(text, "\uFEFF") ? g_utf8_next_char(text) : text, G_REGEX_RAW,
        0);
    for (int i = 0; lines[i]; i++) {
        if (!read_line(&reading, without_comment(lines[i]), error)) {
            g_prefix_error(error, "line %d: ", i + 1);
            return false;
        }
    }
    return true;
}

GKeyFile *ini_read(const char *path, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GMappedFile) mapped = g_mapped_file_new(path, false, &cause);
    if (mapped && read_text(mapped, file, &cause))
        return g_steal_pointer(&file);
    error_set(error, ERROR_INPUT, "%s: %s", path, cause->message);
    return NULL;
}
