#include "runner/jdk/probe.h"

#include "core/json.h"
#include "runner/jdk/content.h"
#include "runner/jdk/home.h"
#include "runner/jdk/memo.h"
#include "runner/jdk/text.h"
#include "runner/jdk/tool.h"

enum { DEADLINE_SECONDS = 60 };

#define SHOW_PROPERTIES "-XshowSettings:properties"
#define PROPERTY(name) "^ +" name " = (.+)$"

/* The output of `java OPTION -version`. */
static char *ask(const Jdk *jdk, const char *option, GStrv environment, GError **error) {
    g_autofree char *launcher = home_launcher(jdk->home);
    const char *argv[] = {launcher, option ? option : "-version", option ? "-version" : NULL, NULL};
    Tool tool = {argv,
                 (const char *const *)environment,
                 g_get_tmp_dir(),
                 NULL,
                 DEADLINE_SECONDS,
                 .sandbox = jdk->sandbox};
    g_autoptr(GError) cause = NULL;
    g_autoptr(ToolResult) result = tool_run(&tool, &cause);
    if (result && !result->failure)
        return g_strdup(g_strstrip(result->output));
    error_set(error, ERROR_INPUT,
              "not a JDK that runs here: %s -version fails (%s); give a complete JDK for this "
              "system and processor",
              launcher, result ? result->failure : cause->message);
    return NULL;
}

static char *find_compiler(const Jdk *jdk, GStrv environment) {
    g_autofree char *about = ask(jdk, "-Xinternalversion", environment, NULL);
    return about ? text_find(about, "built on .* with (.+)$") : NULL;
}

static json_t *examine(const Jdk *jdk, json_t *stamps, GError **error) {
    g_autofree char *launcher = home_launcher(jdk->home);
    g_auto(GStrv) plain = child_clean_environment();
    /* With this, the dynamic loader names what it loads. */
    g_auto(GStrv) tracing = g_environ_setenv(g_strdupv(plain), "LD_DEBUG", "files", true);
    g_autofree char *version = ask(jdk, NULL, plain, error);
    g_autofree char *settings = version ? ask(jdk, SHOW_PROPERTIES, tracing, error) : NULL;
    if (!settings)
        return NULL;
    g_autofree char *java_home = text_find(settings, PROPERTY("java\\.home"));
    g_autofree char *name = text_find(settings, PROPERTY("java\\.runtime\\.version"));
    g_autofree char *feature =
        text_find(settings, "^ +java\\.specification\\.version = (?:1\\.)?(\\d{1,4})$");
    if (!java_home || !feature || !record_is_name(name) ||
        !sandbox_shows(jdk->sandbox, java_home)) {
        error_set(error, ERROR_INPUT,
                  "not a JDK: %s does not report a Java version; give JDK 7 or later, or a script "
                  "that passes all its arguments to one",
                  launcher);
        return NULL;
    }
    g_auto(GStrv) loaded = text_find_all(settings, "\\tcalling init: (/.+)$");
    g_autofree char *build = content_hash(jdk, java_home, loaded, stamps, error);
    if (!build)
        return NULL;
    g_autofree char *compiler = find_compiler(jdk, plain);
    return json_pack("{ss ss ss ss* si}", "build", build, "version", version, "name", name,
                     "compiler", compiler, "feature", (int)g_ascii_strtoll(feature, NULL, 10));
}

bool probe_jdk(Jdk *jdk, GError **error) {
    g_autofree char *key = g_strjoin("\n", jdk->home, jdk->tree, NULL);
    g_autoptr(json_t) facts = memo_recall("probe", key);
    if (!facts) {
        g_autoptr(json_t) stamps = json_object();
        facts = examine(jdk, stamps, error);
        if (!facts)
            return false;
        memo_keep("probe", key, facts, stamps);
    }
    jdk->build = g_strdup(json_text_at(facts, "build"));
    jdk->version = g_strdup(json_text_at(facts, "version"));
    jdk->compiler = g_strdup(json_text_at(facts, "compiler"));
    jdk->feature = (int)json_integer_at(facts, "feature");
    if (!jdk->revision->name)
        jdk->revision->name = g_strdup(json_text_at(facts, "name"));
    return true;
}

bool probe_property(const Jdk *jdk, const char *name, GStrv environment, char **value,
                    GError **error) {
    g_autofree char *settings = ask(jdk, SHOW_PROPERTIES, environment, error);
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autofree char *pattern = g_strdup_printf(PROPERTY("%s"), escaped);
    *value = settings ? text_find(settings, pattern) : NULL;
    return settings != NULL;
}
