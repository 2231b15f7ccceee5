/* git:URL[#REF], a commit that is built by the recipe. */
#include "core/json.h"
#include "runner/git/history.h"
#include "runner/jdk/build.h"
#include "runner/jdk/cache.h"
#include "runner/jdk/confined.h"
#include "runner/jdk/eviction.h"
#include "runner/jdk/files.h"
#include "runner/jdk/memo.h"
#include "runner/jdk/openjdk.h"
#include "runner/jdk/source.h"
#include "runner/jdk/toolchain.h"

#include <string.h>

static bool check(const char *operand, GError **error) {
    g_autoptr(Address) address = address_parse(operand, error);
    return address != NULL;
}

static char *build(const OpenJdk *openjdk, const Recipe *recipe, Jdk *jdk, const char *tree,
                   GError **error) {
    if (!openjdk)
        return build_commit(jdk, recipe, tree, error);
    g_autofree char *command = openjdk_command(openjdk, recipe->configure, recipe->sandbox, error);
    Recipe own = {command, openjdk_home(openjdk), .sandbox = recipe->sandbox,
                  .seconds = recipe->seconds};
    return command ? build_commit(jdk, &own, tree, error) : NULL;
}

/* The depth is kept with the build, because counting it takes long in a large history. */
static bool fill(CacheEntry *entry, const OpenJdk *openjdk, const Recipe *recipe, Jdk *jdk,
                 GError **error) {
    double limit;
    int depth = eviction_read_limit(&limit, error)
                    ? history_depth(jdk->mirror, jdk->revision->commit, error)
                    : 0;
    g_autofree char *home = depth ? build(openjdk, recipe, jdk, entry->tree, error) : NULL;
    if (!home || !cache_complete(entry, json_pack("{ss si}", "home", home, "depth", depth), error))
        return false;
    eviction_make_room(limit);
    return true;
}

static char *describe_recipe(const OpenJdk *openjdk, const Recipe *recipe) {
    if (openjdk)
        return g_strjoin("\n", "OpenJDK", recipe->configure, NULL);
    const char *home = recipe->home ? recipe->home : ".";
    return g_strjoin("\n", recipe->agent ? "an agent" : home, recipe->command, NULL);
}

static bool get_build(const OpenJdk *openjdk, const Recipe *recipe, Jdk *jdk, GError **error) {
    g_autofree char *how = describe_recipe(openjdk, recipe);
    const char *toolchain = openjdk           ? toolchain_describe(recipe->configure)
                            : recipe->command ? toolchain_describe(recipe->command)
                                              : NULL;
    g_autofree char *key = g_strjoin("\n", jdk->revision->commit, how, toolchain, NULL);
    jdk->use = cache_use(key, error);
    g_autoptr(CacheEntry) entry = jdk->use ? cache_open(key, jdk->source, error) : NULL;
    if (!entry || (!entry->facts && !fill(entry, openjdk, recipe, jdk, error)))
        return false;
    /* This follows the eviction, which so leaves the build that the new one is compared with. */
    if (jdk->branch && !strpbrk(jdk->mirror->address->ref, "~^"))
        eviction_spare(entry, jdk->mirror, jdk->branch, how);
    jdk->revision->depth = (int)json_integer_at(entry->facts, "depth");
    jdk->tree = g_strdup(entry->tree);
    jdk->home = g_strconcat(entry->tree, json_text_at(entry->facts, "home"), NULL);
    return true;
}

static bool get_confined(const OpenJdk *openjdk, const Recipe *recipe, Jdk *jdk, GError **error) {
    if ((openjdk || recipe->command) &&
        !confined_check_toolchain(recipe->sandbox, openjdk ? recipe->configure : recipe->command,
                                  error))
        return false;
    jdk->sandbox = recipe->sandbox;
    jdk->tree = sandbox_path(jdk->sandbox, "tree");
    memo_exclude(jdk->tree);
    g_autofree char *home = build(openjdk, recipe, jdk, jdk->tree, error);
    if (!home)
        return false;
    jdk->home = g_strconcat(jdk->tree, home, NULL);
    sandbox_show(jdk->sandbox, jdk->tree);
    return true;
}

static bool check_recipe(const Recipe *recipe, GError **error) {
    if (recipe->home && !files_stays_inside(recipe->home))
        return error_set(error, ERROR_INPUT,
                         "--home %s lies outside the checkout; give a path relative to its top",
                         recipe->home);
    return !recipe->configure || openjdk_check_arguments(recipe->configure, error);
}

static bool get(const char *operand, const Recipe *recipe, Jdk *jdk, GError **error) {
    Address *address = check_recipe(recipe, error) ? address_parse(operand, error) : NULL;
    jdk->mirror = address ? mirror_open(address, error) : NULL;
    if (!jdk->mirror || !history_resolve(jdk->mirror, jdk->revision, &jdk->branch, error))
        return false;
    jdk->source = address_operand(address, jdk->revision->commit);
    g_autoptr(OpenJdk) openjdk = recipe->command || recipe->home || recipe->agent
                                     ? NULL
                                     : openjdk_recognise(jdk->mirror, jdk->revision->commit);
    if (recipe->configure && !openjdk)
        return error_set(error, ERROR_INPUT,
                         "--configure-arg is for an OpenJDK tree without --build, --home or "
                         "--agent; put the arguments in --build");
    return (recipe->sandbox ? get_confined : get_build)(openjdk, recipe, jdk, error);
}

const Source git_source = {address_is_operand, check, get};
