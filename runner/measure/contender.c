#include "runner/measure/contender.h"

#include "runner/jdk/hash.h"

#include <string.h>

static char *hash_of_agent(const char *argument) {
    if (!g_str_has_prefix(argument, "-agentpath:") && !g_str_has_prefix(argument, "-javaagent:"))
        return NULL;
    const char *start = strchr(argument, ':') + 1;
    g_autofree char *path = g_strndup(start, strcspn(start, "="));
    /* An agent that cannot be read fails its forks, with the JVM's own explanation. */
    return hash_file(path, NULL);
}

void contender_set_arguments(Contender *contender, const char *const *arguments) {
    Subject *subject = contender->subject;
    g_ptr_array_set_size(subject->arguments, 0);
    g_ptr_array_set_size(subject->agents, 0);
    for (; arguments && *arguments; arguments++) {
        g_ptr_array_add(subject->arguments, g_strdup(*arguments));
        char *hash = hash_of_agent(*arguments);
        if (hash)
            g_ptr_array_add(subject->agents, hash);
    }
}

Contender *contender_get(const char *operand, const Recipe *recipe, const char *const *arguments,
                         GError **error) {
    Jdk *jdk = jdk_get(operand, recipe, error);
    if (!jdk)
        return NULL;
    Subject *subject = subject_new();
    subject->name = g_strdup(operand);
    subject->source = g_strdup(jdk->source);
    subject->build = g_strdup(jdk->build);
    subject->version = g_strdup(jdk->version);
    subject->compiler = g_strdup(jdk->compiler);
    if (jdk->revision->commit) {
        subject->build_command = g_strdup(recipe->command);
        subject->build_home = g_strdup(recipe->home);
    }
    Contender *contender = g_new(Contender, 1);
    *contender = (Contender){jdk, subject};
    contender_set_arguments(contender, arguments);
    return contender;
}

void contender_free(Contender *contender) {
    jdk_free(contender->jdk);
    subject_free(contender->subject);
    g_free(contender);
}
