#include "core/report/markup.h"

#include "core/run/secrets.h"

#include <string.h>

enum { MAX_LINE_CHARACTERS = 400, MAX_READ_BYTES = 8192, FIRST_LINES = 10, LAST_LINES = 20 };

bool markup_is_visible(gunichar character) {
    return g_unichar_isprint(character) && (character == ' ' || !g_unichar_isspace(character));
}

char *markup_printable(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *line = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(line, markup_is_visible(character) ? character : ' ');
        if (g_str_has_prefix(at, "<!--"))
            g_string_append_c(line, ' ');
    }
    return g_string_free(line, false);
}

static char *short_line(const char *text) {
    g_autofree char *read = g_strndup(text, MIN(strlen(text), MAX_READ_BYTES));
    g_autofree char *clean = secrets_remove(read);
    if (g_utf8_strlen(clean, -1) <= MAX_LINE_CHARACTERS)
        return markup_printable(clean);
    *g_utf8_offset_to_pointer(clean, MAX_LINE_CHARACTERS) = '\0';
    g_autofree char *start = markup_printable(clean);
    return g_strconcat(start, "…", NULL);
}

static char *fence_around(const char *text, size_t least) {
    for (const char *at = text; (at = strchr(at, '`')); at += strspn(at, "`"))
        least = MAX(least, strspn(at, "`") + 1);
    return g_strnfill(least, '`');
}

/* Some renderers know no longer run of backticks around a span. */
enum { MAX_SPAN_FENCE = 16 };

void markup_code(GString *out, const char *text) {
    g_autofree char *line = g_strstrip(short_line(text));
    g_autofree char *fence = fence_around(line, 1);
    if (strlen(fence) > MAX_SPAN_FENCE) {
        g_strdelimit(line, "`", '\'');
        fence[1] = '\0';
    }
    const char *padding = fence[1] || !*line ? " " : "";
    g_string_append_printf(out, "%s%s%s%s%s", fence, padding, line, padding, fence);
}

void markup_code_in_table(GString *out, const char *text) {
    g_autoptr(GString) span = g_string_new(NULL);
    markup_code(span, text);
    g_string_replace(span, "|", "\\|", 0);
    g_string_append(out, span->str);
}

/* Only a line's start could close the fence, so three backticks always do. */
void markup_block(GString *out, const char *language, const char *lines) {
    g_string_append_printf(out, "```%s\n%s```\n\n", language, lines);
}

void markup_output(GString *out, const char *output) {
    g_autofree char *trimmed = g_strchomp(g_strdup(output));
    g_auto(GStrv) lines = g_strsplit(trimmed, "\n", -1);
    guint count = g_strv_length(lines);
    g_autoptr(GString) block = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        if (i == FIRST_LINES && count > FIRST_LINES + LAST_LINES + 1) {
            g_string_append_printf(block, "(%u lines left out)\n", count - LAST_LINES - i);
            i = count - LAST_LINES;
        }
        /* Bots obey a line that starts with a slash or a mention, even inside a block. */
        g_autofree char *line = g_strchomp(short_line(lines[i]));
        g_string_append_printf(block, "|%s%s\n", *line ? " " : "", line);
    }
    if (count)
        markup_block(out, "text", block->str);
}

void markup_link(GString *out, const char *label, const char *address, const char *path) {
    g_autoptr(GUri) uri = address ? g_uri_parse(address, G_URI_FLAGS_ENCODED, NULL) : NULL;
    if (!uri || !g_strv_contains((const char *[]){"http", "https", NULL}, g_uri_get_scheme(uri))) {
        g_string_append(out, label);
        return;
    }
    g_autofree char *start = g_uri_to_string_partial(uri, G_URI_HIDE_USERINFO);
    if (*path && g_str_has_suffix(start, "/"))
        start[strlen(start) - 1] = '\0';
    g_autofree char *whole = g_strconcat(start, path, NULL);
    g_autofree char *escaped = g_uri_escape_string(whole, ":/?#[]&=%+", false);
    g_string_append_printf(out, "[%s](%s)", label, escaped);
}
