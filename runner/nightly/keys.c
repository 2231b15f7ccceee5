#include "runner/nightly/keys.h"

#include "runner/commands/option_table.h"
#include "runner/git/address.h"
#include "runner/jdk/text.h"
#include "runner/nightly/operand.h"
#include "runner/service/settings.h"

#include <string.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, WEEK = 7 * DAY, MAX_DAYS = 366 };

static GStrv split_words(const char *text) {
    return text_find_all(text, "([^\\s,]+(?:\\s*=\\s*[^\\s,]+)?)");
}

static char *locate_operand(const char *file, const char *operand) {
    if (operand_is_download(operand))
        return g_strdup(operand);
    if (!address_is_operand(operand))
        return settings_path(file, operand);
    /* As in git, a colon before any slash makes a URL. */
    g_autofree char *folder = text_find(operand, "\\Agit:(?!//|[^/#]*:)([^#]+)");
    if (!folder)
        return g_strdup(operand);
    g_autofree char *path = settings_path(file, folder);
    return g_strconcat("git:", path, operand + strcspn(operand, "#"), NULL);
}

/* A bare word is a ref, such as a tag, unless something of that name lies beside the file. */
static char *locate_revision(const char *file, const char *value) {
    if (g_ascii_strcasecmp(value, KEYS_NO_ANCHOR) == 0)
        return g_strdup(KEYS_NO_ANCHOR);
    g_autofree char *operand = locate_operand(file, value);
    bool is_ref =
        *operand == '/' && !strchr("/.~", *value) && !g_file_test(operand, G_FILE_TEST_EXISTS);
    return g_strdup(is_ref ? value : operand);
}

static char *locate_argument(const char *file, const char *argument) {
    g_autofree char *agent = text_find(argument, "\\A-(?:agentpath|javaagent):([^=/][^=]*)");
    if (!agent)
        return g_strdup(argument);
    int start = (int)strcspn(argument, ":") + 1;
    g_autofree char *path = settings_path(file, agent);
    return g_strdup_printf("%.*s%s%s", start, argument, path, argument + start + strlen(agent));
}

static char *locate(KeyKind kind, const char *file, const char *value) {
    return kind == KEY_PATH       ? settings_path(file, value)
           : kind == KEY_OPERAND  ? locate_operand(file, value)
           : kind == KEY_REVISION ? locate_revision(file, value)
           : kind == KEY_ARGUMENT ? locate_argument(file, value)
                                  : g_strdup(value);
}

/* Refuses a line that could be read in two ways. */
static bool check_line(KeyKind kind, const IniLine *line, GError **error) {
    if (line->quoted)
        return true;
    const char *comment = line->comment ? line->comment : "";
    if (kind == KEY_COMMAND && *comment == ';')
        return error_set(error, ERROR_INPUT,
                         "\"%s\" may be a comment or a command; put the whole command in quotes, "
                         "or start the comment with #",
                         comment);
    if (address_is_operand(line->value) && !operand_ref(line->value) &&
        g_regex_match_simple("^#\\S+$", comment, 0, 0))
        return error_set(error, ERROR_INPUT,
                         "\"%s\" may be a comment or a ref; remove the space before it, or add one "
                         "after the #",
                         comment);
    return kind != KEY_ARGUMENT || !g_regex_match_simple("\\s-", line->value, 0, 0) ||
           error_set(error, ERROR_INPUT,
                     "give each argument a line of its own, or put quotes around one that holds "
                     "spaces");
}

static bool apply_option(Options *options, const Option *option, const char *file,
                         const IniLine *line, GError **error) {
    if (!check_line(option->key, line, error))
        return false;
    if (option->key != KEY_WORDS) {
        g_autofree char *value = locate(option->key, file, line->value);
        return option_table_set(options, option, value, error);
    }
    g_auto(GStrv) words = split_words(line->value);
    for (char **word = words; *word; word++) {
        g_auto(GStrv) pieces = g_strsplit_set(*word, " \t", -1);
        g_autofree char *value = g_strjoinv("", pieces);
        option_table_set(options, option, value, NULL);
    }
    return *words || error_set(error, ERROR_INPUT, "it has no value");
}

static bool read_source(Watch *watch, const char *file, const IniLine *line, GError **error) {
    g_auto(GStrv) sources = operand_is_download(line->value)
                                ? g_regex_split_simple(",?\\s+|,(?=\\w+:)", line->value, 0, 0)
                                : g_strdupv((char *[]){line->value, NULL});
    for (char **source = sources; *source; source++) {
        g_autofree char *operand = locate_operand(file, *source);
        option_table_append(&watch->options.operands, operand);
        if (watch->options.operands[1] && (watch_is_git(watch) || address_is_operand(operand)))
            return error_set(error, ERROR_INPUT,
                             "a git: source stands alone; give each branch a section of its own");
    }
    return check_line(KEY_OPERAND, line, error);
}

static bool read_every(Watch *watch, G_GNUC_UNUSED const char *file, const IniLine *line,
                       GError **error) {
    static const struct {
        const char *pattern;
        int seconds;
    } units[] = {{"s|sec(ond)?s?", 1},
                 {"min(ute)?s?", MINUTE},
                 {"h|hours?", HOUR},
                 {"d|days?|nights?", DAY},
                 {"w|weeks?", WEEK}};
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        g_autofree char *pattern =
            g_strdup_printf("(?i)\\A(\\d+(?:\\.\\d+)?|)\\s*(?:%s)\\z", units[i].pattern);
        g_autofree char *count = text_find(line->value, pattern);
        double seconds = count ? (*count ? g_ascii_strtod(count, NULL) : 1) * units[i].seconds : 0;
        if (seconds >= 1 && seconds <= MAX_DAYS * DAY) {
            watch->every = (int)seconds;
            return true;
        }
    }
    return error_set(error, ERROR_INPUT,
                     "write a time of up to %d days as 30 minutes, 6 hours, 1 day or 2 weeks, not "
                     "\"%s\"",
                     MAX_DAYS, line->value);
}

static bool read_pull_requests(Watch *watch, G_GNUC_UNUSED const char *file, const IniLine *line,
                               GError **error) {
    return option_table_read_flag(line->value, &watch->pull_requests, error);
}

static bool read_sandbox_read(Watch *watch, const char *file, const IniLine *line,
                              G_GNUC_UNUSED GError **error) {
    g_autofree char *folder = settings_path(file, line->value);
    option_table_append(&watch->sandbox_read, folder);
    return true;
}

typedef struct {
    const char *name;
    bool may_repeat;
    bool (*read)(Watch *watch, const char *file, const IniLine *line, GError **error);
} OwnKey;

/* The keys that are not options of the command line. */
static const OwnKey *find_own(const char *name) {
    static const OwnKey keys[] = {{"source", true, read_source},
                                  {"every", false, read_every},
                                  {"pull-requests", false, read_pull_requests},
                                  {"sandbox-read", true, read_sandbox_read}};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (strcmp(keys[i].name, name) == 0)
            return &keys[i];
    return NULL;
}

bool keys_may_repeat(const char *key) {
    const Option *option = option_table_find(key);
    const OwnKey *own = find_own(key);
    return option ? option->type == G_OPTION_ARG_FILENAME_ARRAY : own && own->may_repeat;
}

bool keys_apply(Watch *watch, const char *file, const IniLine *line, GError **error) {
    const Option *option = option_table_find(line->key);
    const OwnKey *own = find_own(line->key);
    if (!option && !own)
        return error_set(
            error, ERROR_INPUT,
            "there is no such key; a watch takes source, every, pull-requests, "
            "sandbox-read, and the options of `tiperf track` that say what to measure");
    /* An empty value only sets a default aside. */
    if (!*line->value)
        return true;
    return own ? own->read(watch, file, line, error)
               : apply_option(&watch->options, option, file, line, error);
}
