/* git:URL[#REF], a commit that is built by the recipe. */
#include "runner/git/history.h"
#include "runner/jdk/build.h"
#include "runner/jdk/cache.h"
#include "runner/jdk/files.h"
#include "runner/jdk/source.h"
#include "runner/jdk/text.h"

#include <string.h>

#define PREFIX "git:"

static bool claims(const char *operand) {
    return g_str_has_prefix(operand, PREFIX);
}

static Address *parse(const char *operand, GError **error) {
    /* git://HOST/PATH is a URL by itself. */
    bool whole = g_str_has_prefix(operand, PREFIX "//");
    return address_parse(whole ? operand : operand + strlen(PREFIX), error);
}

static bool check(const char *operand, GError **error) {
    g_autoptr(Address) address = parse(operand, error);
    return address != NULL;
}

/* The depth is kept with the build, because counting it takes long in a large history. */
static bool fill(CacheEntry *entry, const Recipe *recipe, Jdk *jdk, GError **error) {
    int depth = history_depth(jdk->mirror, jdk->revision->commit, error);
    g_autofree char *home =
        depth ? build_commit(jdk->mirror, jdk->revision->commit, recipe, entry->tree, error) : NULL;
    return home && cache_complete(entry, json_pack("{ss si}", "home", home, "depth", depth), error);
}

static bool get_build(const Recipe *recipe, Jdk *jdk, GError **error) {
    g_autofree char *key = g_strjoin("\n", jdk->revision->commit,
                                     recipe->agent  ? "an agent"
                                     : recipe->home ? recipe->home
                                                    : ".",
                                     recipe->command, NULL);
    g_autoptr(CacheEntry) entry = cache_open(key, jdk->source, error);
    if (!entry || (!entry->facts && !fill(entry, recipe, jdk, error)))
        return false;
    jdk->revision->depth = (int)json_integer_value(json_object_get(entry->facts, "depth"));
    jdk->tree = g_strdup(entry->tree);
    jdk->home = g_strconcat(entry->tree, text_member(entry->facts, "home"), NULL);
    return true;
}

static bool get(const char *operand, const Recipe *recipe, Jdk *jdk, GError **error) {
    if (recipe->home && !files_stays_inside(recipe->home))
        return error_set(error, ERROR_INPUT,
                         "--home %s lies outside the checkout; give a path relative to its top",
                         recipe->home);
    Address *address = parse(operand, error);
    jdk->mirror = address ? mirror_open(address, error) : NULL;
    if (!jdk->mirror || !history_resolve(jdk->mirror, jdk->revision, &jdk->branch, error))
        return false;
    jdk->source = g_strconcat(PREFIX, address->url, "#", jdk->revision->commit, NULL);
    return get_build(recipe, jdk, error);
}

const Source git_source = {claims, check, get};
