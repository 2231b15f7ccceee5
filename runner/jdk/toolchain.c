#include "runner/jdk/toolchain.h"

#include "runner/jdk/text.h"
#include "runner/jdk/tool.h"

#include <string.h>

enum { DEADLINE_SECONDS = 60 };

/* A tool that is missing has no line, and a name may hold several words, as "ccache gcc" does. */
#define ASK_EACH "for tool; do $tool --version 2>/dev/null | head -n 1; done"

char *toolchain_ask(Sandbox *sandbox, const char *recipe) {
    recipe = recipe ? recipe : "";
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, "sh", "-c", ASK_EACH, "sh", "cc", "gcc", "g++", "ld", NULL);
    g_strv_builder_add_many(words, g_getenv("CC"), NULL);
    g_strv_builder_add_many(words, g_getenv("CXX"), NULL);
    g_strv_builder_add_many(words, strstr(recipe, "clang") ? "clang" : NULL, NULL);
    g_auto(GStrv) named = text_find_all(recipe, "\\b(?:CC|CXX)=([-+./\\w]+)");
    g_strv_builder_addv(words, (const char **)named);
    g_auto(GStrv) argv = g_strv_builder_end(words);
    g_auto(GStrv) environment = g_environ_setenv(
        sandbox ? sandbox_build_environment() : child_build_environment(), "LC_ALL", "C", true);
    Tool tool = {(const char *const *)argv, (const char *const *)environment,
                 .seconds = DEADLINE_SECONDS, .sandbox = sandbox};
    g_autoptr(ToolResult) result = tool_run(&tool, NULL);
    return g_strdup(result ? result->output : "");
}

const char *toolchain_describe(const char *recipe) {
    static GHashTable *known;
    if (!known)
        known = g_hash_table_new(g_str_hash, g_str_equal);
    const char *key = recipe ? recipe : "";
    if (!g_hash_table_contains(known, key))
        g_hash_table_insert(known, g_strdup(key), toolchain_ask(NULL, key));
    return g_hash_table_lookup(known, key);
}
