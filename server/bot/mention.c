#include "server/bot/mention.h"

#include "net/forge/forge.h"

#include <string.h>

enum { MAX_LINE_BYTES = 1000, MAX_GLOBS = 16, LEAST_COMMIT_DIGITS = 7 };

/* Where a line stands in the comment's Markdown. */
typedef struct {
    char fence;
    size_t fence_length;
    const char *html_end;
    bool quoted;  /* A quote runs on to the next blank line. */
    bool spanned; /* So does a code span that was left open. */
} Place;

static size_t fence_length(const char *text) {
    size_t length = MAX(strspn(text, "`"), strspn(text, "~"));
    return length >= 3 && !(*text == '`' && strchr(text + length, '`')) ? length : 0;
}

static void follow_paragraph(Place *place, const char *text) {
    static const char *const hiders[][2] = {
        {"<!--", "-->"}, {"<pre", "</pre"}, {"<code", "</code"}, {"<blockquote", "</blockquote"}};
    for (size_t i = 0; i < G_N_ELEMENTS(hiders); i++) {
        const char *start = g_strrstr(text, hiders[i][0]);
        if (start && !strstr(start, hiders[i][1]))
            place->html_end = hiders[i][1];
    }
    place->quoted |= *text == '>';
    for (const char *tick = strchr(text, '`'); tick; tick = strchr(tick + strspn(tick, "`"), '`'))
        place->spanned = !place->spanned;
}

/* Moves past a line without its margins, and says whether it began as the writer's own prose. */
static bool pass_line(Place *place, const char *text) {
    size_t length = fence_length(text);
    if (place->fence) {
        if (*text == place->fence && length >= place->fence_length && !text[length])
            place->fence = '\0';
    } else if (place->html_end) {
        if (strstr(text, place->html_end))
            place->html_end = NULL;
    } else if (length || !*text) {
        *place = (Place){*text, length};
    } else {
        bool prose = !place->quoted && !place->spanned;
        follow_paragraph(place, text);
        return prose;
    }
    return false;
}

char *mention_find(const char *comment) {
    static const char name[] = "@tiperf";
    if (g_str_has_prefix(comment, FORGE_MARKER))
        return NULL;
    g_autofree char *lowered = g_ascii_strdown(comment, -1);
    Place place = {0};
    for (char *rest = lowered; rest;) {
        char *line = strsep(&rest, "\n");
        size_t margin = strspn(line, " \t");
        bool indented = margin >= 4 || memchr(line, '\t', margin);
        const char *text = g_strchomp(line + margin);
        if (!pass_line(&place, text) || indented || !g_str_has_prefix(text, name))
            continue;
        text += strlen(name);
        if (!*text || strchr(" \t,:", *text) || g_str_has_prefix(text, "\u00a0"))
            return g_utf8_make_valid(text, (gssize)strnlen(text, MAX_LINE_BYTES));
    }
    return NULL;
}

static bool take_operand(Mention *mention, const char *word) {
    if (strlen(word) >= LEAST_COMMIT_DIGITS && !word[strspn(word, "0123456789abcdef")]) {
        if (mention->commit)
            return false;
        mention->commit = g_strdup(word);
        return true;
    }
    json_array_append_new(mention->globs, json_string(word));
    return json_array_size(mention->globs) <= MAX_GLOBS &&
           g_regex_match_simple("^[\\w*?[][-\\w*?[\\]!./]{0,99}\\z", word, G_REGEX_RAW, 0);
}

Mention mention_parse(const char *line) {
    static const char *const verbs[] = {
        [VERB_RUN] = "run", [VERB_CANCEL] = "cancel", [VERB_HELP] = "help"};
    Mention mention = {VERB_UNKNOWN, json_array()};
    /* People put a glob in backticks or escape it, or Markdown would take its stars. */
    g_autoptr(GString) plain = g_string_new(line);
    g_string_replace(plain, "\u00a0", " ", 0);
    g_string_replace(plain, "\\*", "*", 0);
    g_auto(GStrv) words = g_strsplit_set(plain->str, " \t,:`'\"", -1);
    bool understood = true;
    for (char **word = words; understood && *word; word++) {
        if (!**word)
            continue;
        if (mention.verb) {
            understood = mention.verb != VERB_RUN || take_operand(&mention, *word);
            continue;
        }
        (*word)[strcspn(*word, ".!")] = '\0';
        for (Verb verb = VERB_RUN; verb <= VERB_HELP; verb++)
            if (g_str_equal(*word, verbs[verb]))
                mention.verb = verb;
        understood = mention.verb != VERB_UNKNOWN;
    }
    if (!understood)
        mention.verb = VERB_UNKNOWN;
    return mention;
}

void mention_clear(Mention *mention) {
    json_decref(mention->globs);
    g_free(mention->commit);
}
