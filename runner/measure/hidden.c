#include "runner/measure/hidden.h"

#include "core/run/secrets.h"
#include "runner/jdk/probe.h"
#include "runner/system/child.h"

#include <string.h>

/* With -XX:+UsePerfData a JVM writes its arguments to a file, which a killed one leaves behind. */
#define NO_PERF_FILE "-XX:+PerfDisableSharedMem"
#define TRIAL_PROPERTY "tiperf.trial"

/* Order matters among agents, and among values of one option. */
static char *order_group(const char *argument) {
    return g_regex_match_simple("^-(agentpath:|agentlib:|javaagent:|Xrun)", argument, G_REGEX_RAW,
                                0)
               ? g_strdup("agents")
               : g_strndup(argument, strcspn(argument, "="));
}

/* The JVM reads the variable first, so what has to precede a secret goes with it. A word without a
 * dash is the value of an option of the launcher, which does not read the variable. */
static bool must_move(char *const *argument) {
    g_autofree char *group = order_group(*argument);
    for (char *const *later = argument; **argument == '-' && *later; later++) {
        g_autofree char *other = order_group(*later);
        if (g_str_equal(group, other) && secrets_are_in(*later))
            return true;
    }
    return false;
}

/* The JVM knows both kinds of quotes, and no backslash. */
static void append_quoted(GString *options, const char *argument) {
    g_autoptr(GString) word = g_string_new(argument);
    g_string_replace(word, "'", "'\"'\"'", 0);
    g_string_append_printf(options, " '%s'", word->str);
}

/* JDK 8 silently ignores a long variable, and a script in place of bin/java may set its own. The
 * agent would then be missing from a run that looks fine. */
static bool check_delivery(const Jdk *jdk, size_t length, GError **error) {
    g_autofree char *trial = g_strdup_printf("%*s", (int)length, "-D" TRIAL_PROPERTY "=yes");
    g_auto(GStrv) environment = hidden_environment(trial);
    g_autofree char *arrived = NULL;
    return probe_property(jdk, TRIAL_PROPERTY, environment, &arrived, error) &&
           (arrived ||
            error_set(error, ERROR_INPUT,
                      "the arguments that hold secrets go in JAVA_TOOL_OPTIONS, and %s ignores "
                      "their %zu bytes; JDK 8 takes 1023, so put long secrets in a file that the "
                      "agent reads; a script for bin/java must pass that variable on",
                      jdk->home, length));
}

bool hidden_split(Hidden *hidden, GStrv arguments, const Jdk *jdk, GError **error) {
    g_autoptr(GStrvBuilder) shown = g_strv_builder_new();
    g_autoptr(GString) options = g_string_new(NULL);
    for (char **argument = arguments; *argument; argument++)
        if (must_move(argument))
            append_quoted(options, *argument);
        else
            g_strv_builder_add(shown, *argument);
    *hidden = (Hidden){g_strv_builder_end(shown),
                       options->len ? g_strconcat(NO_PERF_FILE, options->str, NULL) : NULL,
                       secrets_find_in_arguments((const char *const *)arguments)};
    return !hidden->options || check_delivery(jdk, strlen(hidden->options), error);
}

void hidden_clear(Hidden *hidden) {
    g_strfreev(hidden->shown);
    g_free(hidden->options);
    g_strfreev(hidden->secrets);
}

GStrv hidden_environment(const char *options) {
    GStrv environment = child_clean_environment();
    return options ? g_environ_setenv(environment, "JAVA_TOOL_OPTIONS", options, true)
                   : environment;
}
