#include "runner/jdk/agent.h"

#include "runner/jdk/files.h"
#include "runner/jdk/source.h"

#include <string.h>

bool agent_check_operand(const char *operand, GError **error) {
    if (git_source.claims(operand))
        return git_source.check(operand, error);
    return g_file_test(operand, G_FILE_TEST_IS_DIR) ||
           error_set(error, ERROR_INPUT,
                     "'%s' is no folder; with --agent, each operand is a folder or git:URL#REF "
                     "that holds the agent, and --jdk names the JDK",
                     operand);
}

static bool get_folder(const char *operand, Jdk *agent) {
    agent->home = files_resolve(operand);
    agent->source = g_strdup(agent->home);
    g_autofree char *name = g_filename_display_basename(agent->home);
    agent->revision->name = g_strdup(record_is_name(name) ? name : "agent");
    return true;
}

Jdk *agent_get(const char *operand, const Recipe *recipe, GError **error) {
    g_autoptr(Jdk) agent = g_new0(Jdk, 1);
    agent->revision = g_new0(Revision, 1);
    if (!agent_check_operand(operand, error) ||
        !(git_source.claims(operand) ? git_source.get(operand, recipe, agent, error)
                                     : get_folder(operand, agent)))
        return NULL;
    return agent_is_in(agent->home, recipe, operand, error) ? g_steal_pointer(&agent) : NULL;
}

bool agent_is_in(const char *folder, const Recipe *recipe, const char *what, GError **error) {
    g_autofree char *path = g_build_filename(folder, recipe->agent, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
           error_set(error, ERROR_INPUT,
                     "%s has no %s; --agent takes the path of the .so or .jar inside each operand, "
                     "after --build for a git: one",
                     what, recipe->agent);
}

char *agent_path(const char *agent) {
    return g_strndup(agent, strcspn(agent, "="));
}
