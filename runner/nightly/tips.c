#include "runner/nightly/tips.h"

#include "runner/commands/output.h"
#include "runner/git/history.h"
#include "runner/jdk/text.h"
#include "runner/nightly/operand.h"
#include "runner/nightly/voice.h"
#include "runner/service/settings.h"

static const char *last_source(const Watch *watch) {
    return watch->options.operands[g_strv_length(watch->options.operands) - 1];
}

char *tips_find_commit(Mirror *mirror, GError **error) {
    const char *ref = mirror->address->ref;
    char *pinned = operand_is_commit(ref) ? history_find(mirror, ref, NULL, NULL) : NULL;
    return pinned || !mirror_fetch(mirror, error) ? pinned : history_find(mirror, ref, NULL, error);
}

static char *find_tip(const Watch *watch, GError **error) {
    if (watch_is_git(watch)) {
        g_autoptr(Mirror) mirror = mirror_open_operand(last_source(watch), error);
        return mirror ? tips_find_commit(mirror, error) : NULL;
    }
    g_autoptr(Jdk) jdk =
        operand_is_vendors(last_source(watch)) ? jdk_get(last_source(watch), NULL, error) : NULL;
    return jdk ? g_strdup(jdk->revision->name) : NULL;
}

Status tips_print(const Config *config, const Options *given) {
    /* This needs the CA file, but neither the server nor a token. */
    g_auto(Settings) settings = {0};
    settings_load(&settings, NULL);
    Status status = STATUS_OK;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < config->watches->len; i++) {
        const Watch *watch = config->watches->pdata[i];
        g_autoptr(GError) problem = NULL;
        g_autofree char *tip = find_tip(watch, &problem);
        if (tip)
            g_string_append_printf(text, "%s%s=%s", text->len ? "," : "", watch->name, tip);
        if (problem) {
            voice_complain(watch->name, problem);
            status = STATUS_INCOMPLETE;
        }
    }
    output_text(given, g_string_append_c(text, '\n')->str);
    return status;
}

bool tips_check(const Options *given, GError **error) {
    return !given->tips ||
           g_regex_match_simple("^([\\w.-]+=[\\w.+-]+(,|$))*$", given->tips, G_REGEX_RAW, 0) ||
           error_set(error, ERROR_INPUT,
                     "--tips takes WATCH=REVISION, with commas between, as --print-tips prints it");
}

char *tips_operand(const Watch *watch, GError **error) {
    g_autofree char *pattern = g_strdup_printf("(?:^|,)\\Q%s\\E=([^,\\n]+)", watch->name);
    g_autofree char *tip = watch->options.tips ? text_find(watch->options.tips, pattern) : NULL;
    return tip ? watch_operand(watch, tip, watch_is_git(watch) ? tip : NULL, error)
               : g_strdup(last_source(watch));
}
