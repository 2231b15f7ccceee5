#include "core/run/secrets.h"

#include <string.h>

#define SECRET_NAME                                                                                \
    "(?:key|token|secret|passw(?:or)?d|passphrase|pwd|pass\\b|credential|auth(?!or\\b)|"           \
    "signature|\\bsig\\b|header)[\\w.-]{0,64}"
/* Colons are common in messages, so fewer names count before one. */
#define SURE_NAME "(?:key|token|secret|password)"
#define QUOTED "\"(?:\\\\.|[^\"\\n])*+\"|'(?:\\\\.|[^'\\n])*+'|\"[^\"\\n]*\"|'[^'\\n]*'"
#define SCHEME "(?:Bearer|Basic|Token|Api-?Key) +"

/* Shorter values, such as `true` or a port, are more often settings than secrets. */
enum { LEAST_KNOWN_BYTES = 6 };

/* A pattern's first group stays, and its second is the secret. */
typedef struct {
    const char *pattern;
    GRegex *compiled;
} Rule;

/* Over SSH a user alone is part of the address. A password may hold a slash that is not escaped. */
static Rule url_credentials = {"(://)(?!git@|(?<=ssh://)[^:@/]+@)"
                               "([^/\\s]+|[^/\\s:@[]+:(?!\\d*/)[^\\s@:]++)(?=@)"};
static Rule bearer = {"\\b((?:Bearer|Basic) +)([\\w.~+/=-]{8,})"};
static Rule header = {"((?:authorization|apikey|[a-z]-" SURE_NAME "): *(?:" SCHEME ")?+)"
                      "([^\\s'\"]+)"};
static Rule json_member = {"(" SURE_NAME "\" *: *\")((?:\\\\.|[^\"\\n])++)"};
static Rule login_option = {"((?<!\\S)(?:-u|--user)[ =]['\"]?[a-z][\\w.@-]{0,64}:)([^\\s'\"]+)"};
static Rule option_in_text = {"(" SECRET_NAME "=|password += *)(" QUOTED "|[^\\s&]+)"};
static Rule option_then_value = {"((?<!\\S)--[\\w-]{0,64}" SECRET_NAME " +)(" QUOTED
                                 "|[^\\s&;|<>-]\\S*)"};
/* A property's value is all that follows, and in an agent's options it ends at the next `name=`. */
static Rule property = {"(?s)(\\A(?:--[\\w-]+=)?-D[^=]{0,256}?" SECRET_NAME "=)(.+)"};
static Rule option_in_argument = {"(?s)(" SECRET_NAME "=|password += *|[=,;][\\w.-]{0,64}" SURE_NAME
                                  ":(?!:))(.+?)(?=[,;&][\\w.-]{1,64}=|\\z)"};
static Rule crash_arguments = {"(?m)^((?:Command Line|jvm_args): ?)(.*)$"};
static Rule crash_sections = {"(?m)^((?:Environment Variables|Top of Stack|Stack slot to memory "
                              "mapping|Register to memory mapping):)(?!\\Q" SECRET_MARK "\\E)"
                              "(.*(?:\\n\\n?.+(?:\\n.+)*+)?)"};

#define ANYWHERE &url_credentials, &bearer, &header, &json_member, &login_option, &option_then_value
static Rule *const text_rules[] = {ANYWHERE, &option_in_text, NULL};
static Rule *const argument_rules[] = {ANYWHERE, &property, &option_in_argument, NULL};
static Rule *const crash_rules[] = {&crash_arguments, &crash_sections, NULL};

static const GRegex *regex_of(Rule *rule) {
    if (g_once_init_enter(&rule->compiled))
        g_once_init_leave(&rule->compiled,
                          g_regex_new(rule->pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));
    return rule->compiled;
}

static char *apply(Rule *const *rules, const char *original) {
    char *text = g_utf8_make_valid(original, -1);
    for (; *rules && text; rules++) {
        g_autofree char *before = text;
        text = g_regex_replace(regex_of(*rules), before, -1, 0, "\\1" SECRET_MARK, 0, NULL);
    }
    return text ? text : g_strdup(SECRET_MARK);
}

char *secrets_remove(const char *text) {
    return apply(text_rules, text);
}

char *secrets_remove_from_argument(const char *argument) {
    return apply(argument_rules, argument);
}

bool secrets_are_in(const char *argument) {
    g_autofree char *cleaned = secrets_remove_from_argument(argument);
    return strstr(cleaned, SECRET_MARK) != NULL;
}

/* A program may print any part of a value: a URL's password, or one of several headers. */
static void add_with_parts(GPtrArray *found, const char *value) {
    g_auto(GStrv) parts = g_strsplit_set(value, " \t\n'\",;:&=", -1);
    for (char **part = parts; *part; part++)
        if (strlen(*part) >= LEAST_KNOWN_BYTES)
            g_ptr_array_add(found, g_strdup(*part));
    if (strlen(value) >= LEAST_KNOWN_BYTES)
        g_ptr_array_add(found, g_strdup(value));
}

static void collect(Rule *const *rules, const char *original, GPtrArray *found) {
    g_autofree char *text = g_utf8_make_valid(original, -1);
    for (; *rules; rules++) {
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(regex_of(*rules), text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *value = g_match_info_fetch(match, 2);
            add_with_parts(found, value);
        }
    }
}

static int longest_first(const void *left, const void *right) {
    return (int)strlen(*(char *const *)right) - (int)strlen(*(char *const *)left);
}

static GStrv find(Rule *const *rules, const char *const *texts) {
    GPtrArray *found = g_ptr_array_new();
    for (; *texts; texts++)
        collect(rules, *texts, found);
    g_ptr_array_sort(found, longest_first);
    g_ptr_array_add(found, NULL);
    return (GStrv)g_ptr_array_free(found, false);
}

GStrv secrets_find(const char *text) {
    return find(text_rules, (const char *[]){text, NULL});
}

GStrv secrets_find_in_arguments(const char *const *arguments) {
    return find(argument_rules, arguments);
}

/* g_string_replace would move the rest of a long text for each match. */
char *secrets_remove_known(const char *text, const char *const *secrets) {
    char *cleaned = g_strdup(text);
    for (; secrets && *secrets; secrets++) {
        g_auto(GStrv) around = g_strsplit(cleaned, *secrets, -1);
        g_free(cleaned);
        cleaned = g_strjoinv(SECRET_MARK, around);
    }
    return cleaned;
}

char *secrets_remove_from_parameter(const char *name, const char *value) {
    static const char *const endings[] = {"password", "passwd", "passphrase", "secret",
                                          "token",    "apikey", "accesskey",  "secretkey"};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (g_str_has_suffix(lower, endings[i]))
            return g_strdup(SECRET_MARK);
    return strpbrk(value, "=@ ") ? secrets_remove(value) : g_strdup(value);
}

char *secrets_remove_from_crash_report(const char *report) {
    g_autofree char *shorter = apply(crash_rules, report);
    return secrets_remove(shorter);
}

static void clean(char **text, char *(*cleaner)(const char *)) {
    g_autofree char *original = *text;
    *text = original ? cleaner(original) : NULL;
}

static void clean_subject(Subject *subject) {
    clean(&subject->name, secrets_remove);
    clean(&subject->source, secrets_remove);
    clean(&subject->build_command, secrets_remove);
    clean(&subject->build_configure, secrets_remove);
    clean(&subject->jdk, secrets_remove);
    clean(&subject->agent, secrets_remove_from_argument);
    clean(&subject->version, secrets_remove);
    for (guint i = 0; i < subject->arguments->len; i++)
        clean((char **)&subject->arguments->pdata[i], secrets_remove_from_argument);
}

void secrets_remove_from_run(Run *run) {
    for (guint i = 0; i < run->subjects->len; i++)
        clean_subject(run->subjects->pdata[i]);
    for (guint i = 0; i < run->workloads->len; i++) {
        const Trial *trial = run->workloads->pdata[i];
        for (guint j = 0; j < trial->forks->len; j++) {
            Fork *fork = trial->forks->pdata[j];
            clean(&fork->reason, secrets_remove);
            clean(&fork->crash_report, secrets_remove_from_crash_report);
        }
    }
}
