/* Calls the forge client. Usage: forge_call URL TOKEN|KEY.pem CALL..., where a CALL is
 * "VERB NUMBER TEXT". Prints a line for each. */
#include "net/forge/forge.h"

#include <stdlib.h>

static char *show_pull(Forge *forge, int number, GError **error) {
    g_autoptr(ForgePull) pull = forge_pull(forge, number, error);
    if (!pull)
        return NULL;
    g_autofree char *labels = g_strjoinv(",", pull->labels);
    return g_strdup_printf("%s %s %.7s %.7s %s %s", pull->open ? "open" : "closed",
                           pull->fork ? "fork" : "own", pull->head, pull->base, pull->branch,
                           labels);
}

static char *show_pulls_at(Forge *forge, const char *commit, GError **error) {
    g_autoptr(GPtrArray) pulls = forge_pulls_at(forge, commit, error);
    GString *numbers = g_string_new(NULL);
    for (guint i = 0; pulls && i < pulls->len; i++)
        g_string_append_printf(numbers, "#%d", ((ForgePull *)pulls->pdata[i])->number);
    return g_string_free(numbers, false);
}

static char *call(Forge *forge, const char *verb, int number, const char *text, GError **error) {
    if (g_str_equal(verb, "pull"))
        return show_pull(forge, number, error);
    if (g_str_equal(verb, "at"))
        return show_pulls_at(forge, text, error);
    if (g_str_equal(verb, "files")) {
        g_auto(GStrv) files = forge_pull_files(forge, number, error);
        return files ? g_strjoinv(",", files) : NULL;
    }
    if (g_str_equal(verb, "writes")) {
        bool may_write = false;
        forge_may_write(forge, text, &may_write, error);
        return g_strdup(may_write ? "yes" : "no");
    }
    if (g_str_equal(verb, "status")) {
        g_autofree char *commit = g_strnfill(40, '1');
        forge_set_status(forge, commit, &(ForgeStatus){"tiperf", "success", text}, error);
        return NULL;
    }
    char *url = NULL;
    ForgeComment comment = {"key", text, g_str_equal(verb, "bad"), g_str_equal(verb, "quiet")};
    forge_put_comment(forge, number, &comment, &url, error);
    return url;
}

int main(int argc, char **argv) {
    g_autofree char *key = NULL;
    bool app = g_file_get_contents(argv[2], &key, NULL, NULL);
    ForgeSettings settings = {argv[1], "acme/agent", app ? NULL : argv[2], app ? "42" : NULL, key};
    g_autoptr(GError) error = NULL;
    g_autoptr(Forge) forge = forge_new(&settings, &error);
    for (int i = 3; !error && i < argc; i++) {
        g_auto(GStrv) words = g_strsplit(argv[i], " ", 3);
        g_autofree char *line =
            call(forge, words[0], (int)strtol(words[1], NULL, 10), words[2], &error);
        puts(line ? line : "");
    }
    if (error)
        fprintf(stderr, "wait %d: %s\n", forge_retry_seconds(error), error->message);
    return error != NULL;
}
