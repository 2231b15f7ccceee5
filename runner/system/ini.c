#include "runner/system/ini.h"

#include "core/byte_order_mark.h"

#include <string.h>

enum { MAX_BYTES = 1 << 20 };

typedef struct {
    GPtrArray *lines;
    GHashTable *sections;
    const char *section; /* belongs to `sections` */
} IniParser;

static void line_free(void *data) {
    IniLine *line = data;
    g_free(line->section);
    g_free(line->key);
    g_free(line->value);
    g_free(line->comment);
    g_free(line);
}

/* Only a quote that starts a word opens anything, so an apostrophe hides no comment. */
static char *cut_comment(char *text) {
    for (char *at = text; *at; at++) {
        bool after_space = at == text || g_ascii_isspace(at[-1]);
        char *closing =
            strchr("\"'", *at) && (after_space || at[-1] == '=') ? strchr(at + 1, *at) : NULL;
        if (closing) {
            at = closing;
        } else if (after_space && strchr("#;", *at)) {
            char *comment = g_strchomp(g_strdup(at));
            *at = '\0';
            return comment;
        }
    }
    return NULL;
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

static bool read_section(IniParser *parser, const char *text, GError **error) {
    char *name = g_strstrip(g_strndup(text + 1, strlen(text) - 2));
    parser->section = name;
    if (!g_hash_table_add(parser->sections, name))
        return error_set(error, ERROR_INPUT, "[%s] appears twice", name);
    return is_word(name) || strcmp(name, "*") == 0 ||
           error_set(error, ERROR_INPUT,
                     "name [%s] with up to 100 letters, digits, dots and dashes", name);
}

static bool read_key(const IniParser *parser, const char *text, IniLine *line, GError **error) {
    g_auto(GStrv) parts = g_strsplit(text, "=", 2);
    line->key = g_ascii_strdown(g_strstrip(parts[0]), -1);
    if (!parts[1] || !is_word(line->key)) {
        g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), 60));
        return error_set(error, ERROR_INPUT, "\"%s\" is neither [name] nor key = value", start);
    }
    if (!parser->section)
        return error_set(error, ERROR_INPUT, "%s comes before the first [name]", line->key);
    const char *value = without_quotes(g_strstrip(parts[1]));
    line->value = g_strdup(value);
    line->quoted = value != parts[1];
    return true;
}

static bool read_line(IniParser *parser, int number, char *text, GError **error) {
    g_autofree char *comment = cut_comment(text);
    if (!*g_strstrip(text))
        return true;
    IniLine *line = g_new0(IniLine, 1);
    g_ptr_array_add(parser->lines, line);
    bool read = *text == '[' && g_str_has_suffix(text, "]") ? read_section(parser, text, error)
                                                            : read_key(parser, text, line, error);
    line->number = number;
    line->section = g_strdup(parser->section);
    line->comment = g_steal_pointer(&comment);
    return read;
}

static bool read_text(GMappedFile *mapped, GPtrArray *read, GError **error) {
    gsize length = g_mapped_file_get_length(mapped);
    if (length > MAX_BYTES)
        return error_set(error, ERROR_INPUT, "it is larger than %d MiB", MAX_BYTES >> 20);
    g_autofree char *text = g_strndup(length ? g_mapped_file_get_contents(mapped) : "", length);
    if (!g_utf8_validate_len(text, length, NULL))
        return error_set(error, ERROR_INPUT, "it is not UTF-8; save it in that encoding");
    g_autoptr(GHashTable) sections = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    IniParser parser = {read, sections};
    g_autoptr(GString) plain = g_string_new(byte_order_mark_skip(text));
    /* Text that is pasted from a page brings no-break spaces. */
    g_string_replace(plain, "\u00A0", " ", 0);
    g_auto(GStrv) lines = g_regex_split_simple("\r\n?|\n", plain->str, G_REGEX_RAW, 0);
    for (int i = 0; lines[i]; i++) {
        if (!read_line(&parser, i + 1, lines[i], error)) {
            g_prefix_error(error, "line %d: ", i + 1);
            return false;
        }
    }
    return true;
}

GPtrArray *ini_read_lines(const char *path, GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(line_free);
    g_autoptr(GMappedFile) mapped = g_mapped_file_new(path, false, &cause);
    if (mapped && read_text(mapped, lines, &cause))
        return g_steal_pointer(&lines);
    error_set(error, ERROR_INPUT, "%s: %s", path, cause->message);
    return NULL;
}

bool ini_blame(const char *path, const IniLine *line, GError **error) {
    g_prefix_error(error, "%s: line %d: [%s] %s%s", path, line->number, line->section,
                   line->key ? line->key : "", line->key ? ": " : "");
    return false;
}

GKeyFile *ini_read(const char *path, GError **error) {
    g_autoptr(GPtrArray) lines = ini_read_lines(path, error);
    g_autoptr(GKeyFile) file = lines ? g_key_file_new() : NULL;
    for (guint i = 0; lines && i < lines->len; i++) {
        const IniLine *line = lines->pdata[i];
        if (!line->key) {
            /* A section exists only once it has had a key. */
            g_key_file_set_value(file, line->section, "key", "");
            g_key_file_remove_key(file, line->section, "key", NULL);
        } else if (g_key_file_has_key(file, line->section, line->key, NULL)) {
            error_set(error, ERROR_INPUT, "it is given twice");
            ini_blame(path, line, error);
            return NULL;
        } else {
            g_key_file_set_value(file, line->section, line->key, line->value);
        }
    }
    return g_steal_pointer(&file);
}
