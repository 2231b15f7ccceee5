#include "runner/nightly/watch.h"

#include "runner/git/address.h"
#include "runner/nightly/operand.h"

#include <string.h>

void watch_free(Watch *watch) {
    options_clear(&watch->options);
    g_strfreev(watch->sandbox_read);
    g_free(watch->name);
    g_free(watch);
}

bool watch_is_git(const Watch *watch) {
    return address_is_operand(watch->options.operands[0]);
}

/* conda:21 has the release 21.0.1, and conda:21.0.1=BUILD has it too. */
static char *vendor_operand(const char *source, const char *name) {
    const char *version = strchr(source, ':') + 1;
    g_autofree char *series = g_strconcat(version, ".", NULL);
    if (g_str_has_prefix(name, series) && g_regex_match_simple("^[0-9.]+\\z", name, G_REGEX_RAW, 0))
        return g_strdup_printf("%.*s%s", (int)(version - source), source, name);
    return g_str_has_prefix(version, name) && strchr("=+", version[strlen(name)]) ? g_strdup(source)
                                                                                  : NULL;
}

static bool gives_release(const Watch *watch, const char *source, const char *name) {
    g_autoptr(Contender) contender = options_contender(&watch->options, source, NULL, NULL);
    if (!contender)
        return false;
    const char *own_name = contender_origin(contender)->revision->name;
    g_autofree char *long_name = operand_long_name(own_name, contender->subject);
    return strcmp(name, own_name) == 0 || strcmp(name, long_name) == 0;
}

static char *release_operand(const Watch *watch, const char *name) {
    char *found = NULL;
    for (char **source = watch->options.operands; *source && !found; source++)
        found = operand_is_vendors(*source) ? vendor_operand(*source, name) : NULL;
    for (char **source = watch->options.operands; *source && !found; source++)
        found = gives_release(watch, *source, name) ? g_strdup(*source) : NULL;
    return found;
}

char *watch_operand(const Watch *watch, const char *name, const char *commit, GError **error) {
    char *operand = NULL;
    if (watch_is_git(watch) && commit && operand_is_commit(commit))
        operand = operand_with_ref(watch->options.operands[0], commit);
    else if (!watch_is_git(watch) && !commit && record_is_name(name))
        operand = release_operand(watch, name);
    if (!operand)
        error_set(error, ERROR_INPUT, "the source of [%s] does not give the revision %s",
                  watch->name, record_is_name(name) ? name : "asked for");
    return operand;
}

Run *watch_new_run(const Watch *watch) {
    return options_new_run(&watch->options);
}
