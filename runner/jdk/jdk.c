#include "runner/jdk/jdk.h"

#include "core/run/secrets.h"
#include "runner/git/history.h"
#include "runner/jdk/cache.h"
#include "runner/jdk/probe.h"
#include "runner/jdk/source.h"

/* The first that claims an operand gets it. */
static const Source *const sources[] = {&git_source, &conda_source,  &temurin_source,
                                        &url_source, &folder_source, &archive_source};

static const Source *source_for(const char *operand, GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++)
        if (sources[i]->claims(operand))
            return !sources[i]->check || sources[i]->check(operand, error) ? sources[i] : NULL;
    g_autofree char *shown = secrets_remove(operand);
    error_set(error, ERROR_INPUT,
              "'%s' is not a JDK: there is no such folder or file; give a folder, an archive, an "
              "https:// archive, temurin:VERSION, conda:VERSION or git:URL#REF",
              shown);
    return NULL;
}

bool jdk_check_operand(const char *operand, GError **error) {
    return source_for(operand, error) != NULL;
}

Jdk *jdk_get(const char *operand, const Recipe *recipe, GError **error) {
    static const Recipe no_recipe;
    const Source *source = source_for(operand, error);
    g_autoptr(Jdk) jdk = g_new0(Jdk, 1);
    jdk->revision = g_new0(Revision, 1);
    if (!source || !source->get(operand, recipe ? recipe : &no_recipe, jdk, error) ||
        !probe_jdk(jdk, error))
        return NULL;
    return g_steal_pointer(&jdk);
}

void jdk_place_revision(Jdk *jdk, const char *const *posted) {
    if (jdk->mirror)
        history_place(jdk->mirror, jdk->revision, posted);
}

void jdk_free(Jdk *jdk) {
    g_free(jdk->home);
    g_free(jdk->source);
    g_free(jdk->build);
    g_free(jdk->version);
    g_free(jdk->compiler);
    g_free(jdk->branch);
    g_free(jdk->tree);
    g_clear_pointer(&jdk->revision, revision_free);
    g_clear_pointer(&jdk->mirror, mirror_free);
    g_clear_pointer(&jdk->use, cache_lock_release);
    g_free(jdk);
}
