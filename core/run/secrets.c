#include "core/run/secrets.h"

#include <string.h>

#define SECRET_NAME                                                                                \
    "(?:key|token|secret|passw(?:or)?d|passphrase|pwd|pass\\b|credential|auth(?!or\\b)|"           \
    "signature|\\bsig\\b|header)[\\w.-]{0,64}"
#define QUOTED "\"[^\"\\n]*\"|'[^'\\n]*'"

typedef struct {
    const char *pattern;
    const char *replacement;
    GRegex *compiled;
} Rule;

static Rule url_credentials = {"(?<=://)(?!git@)[^/\\s]+@", SECRET_MARK "@"};
static Rule bearer = {"\\b(Bearer|Basic) +[\\w.~+/=-]{8,}", "\\1 " SECRET_MARK};
static Rule option_in_text = {"(" SECRET_NAME "=)(?:" QUOTED "|[^\\s&]+)", "\\1" SECRET_MARK};
static Rule option_then_value = {
    "((?<!\\S)--[\\w-]{0,64}" SECRET_NAME " +)(?:" QUOTED "|[^\\s&;|<>-]\\S*)", "\\1" SECRET_MARK};
/* In an agent's options, a value runs up to the next `name=`. */
static Rule option_in_argument = {"(?s)(" SECRET_NAME "=).+?(?=[,;&][\\w.-]{1,64}=|\\z)",
                                  "\\1" SECRET_MARK};
static Rule crash_arguments = {"(?m)^(Command Line|jvm_args):.*$", "\\1: " SECRET_MARK};
static Rule crash_sections = {
    "(?m)^(Environment Variables|Top of Stack|Stack slot to memory mapping"
    "|Register to memory mapping):.*\\n\\n?(?:.+\\n?)*+",
    "\\1: " SECRET_MARK "\n"};

/* Takes `text`, which must be valid UTF-8. */
static char *apply(Rule *rule, char *text) {
    if (g_once_init_enter(&rule->compiled))
        g_once_init_leave(&rule->compiled,
                          g_regex_new(rule->pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));
    char *replaced = g_regex_replace(rule->compiled, text, -1, 0, rule->replacement, 0, NULL);
    g_free(text);
    return replaced ? replaced : g_strdup(SECRET_MARK);
}

static char *without_credentials(const char *text) {
    return apply(&bearer, apply(&url_credentials, g_utf8_make_valid(text, -1)));
}

char *secrets_remove(const char *text) {
    return apply(&option_then_value, apply(&option_in_text, without_credentials(text)));
}

char *secrets_remove_from_argument(const char *argument) {
    return apply(&option_in_argument, without_credentials(argument));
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
    return apply(&crash_sections, apply(&crash_arguments, secrets_remove(report)));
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
