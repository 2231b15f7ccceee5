#include "runner/measure/contender.h"

#include "runner/jdk/agent.h"
#include "runner/jdk/hash.h"
#include "runner/measure/launch.h"
#include "runner/system/folders.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static char *hash_of_agent(const char *argument) {
    if (!g_str_has_prefix(argument, "-agentpath:") && !g_str_has_prefix(argument, "-javaagent:"))
        return NULL;
    g_autofree char *path = agent_path(strchr(argument, ':') + 1);
    /* An agent that cannot be read fails its forks, with the JVM's own explanation. */
    return hash_file(path, NULL);
}

/* An agent under test may load any library or jar that lies beside it. */
static char *hash_with_neighbours(const char *own_hash, const Jdk *agent, const char *spec) {
    g_autofree char *path = agent_path(spec);
    g_autofree char *folder = g_canonicalize_filename(path, agent->home);
    *strrchr(folder, '/') = '\0';
    g_autoptr(GPtrArray) neighbours = folders_list(folder, NULL);
    g_autoptr(GString) hashes = g_string_new(own_hash);
    for (guint i = 0; neighbours && i < neighbours->len; i++) {
        const char *file = neighbours->pdata[i];
        g_autofree char *hash = g_regex_match_simple("\\.(jar|so[.\\d]*)$", file, G_REGEX_RAW, 0)
                                    ? hash_file(file, NULL)
                                    : NULL;
        g_string_append(hashes, hash ? hash : "");
    }
    return hash_text(hashes->str);
}

static int write_command(const Contender *contender) {
    g_auto(GStrv) command = launch_child_command(contender);
    g_autoptr(GString) words = g_string_new(NULL);
    for (char **word = command; *word; word++)
        g_string_append_c(g_string_append(words, *word), '\0');
    int file = memfd_create("command", MFD_CLOEXEC);
    g_warn_if_fail(write(file, words->str, words->len) == (ssize_t)words->len);
    return file;
}

static bool get_files(Contender *contender, const char *operand, const Setup *setup,
                      GError **error) {
    g_autofree char *path = setup->agent ? agent_path(setup->agent) : NULL;
    Recipe recipe = {setup->build,     setup->home,    path,
                     setup->configure, setup->sandbox, setup->build_seconds};
    if (!setup->agent) {
        contender->jdk = jdk_get(operand, &recipe, error);
        return contender->jdk != NULL;
    }
    contender->jdk = jdk_get(setup->jdk, NULL, error);
    if (contender->jdk)
        contender->agent = agent_get(operand, &recipe, error);
    return contender->agent != NULL;
}

static GStrv all_arguments(const Contender *contender, const Setup *setup) {
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    if (setup->arguments)
        g_strv_builder_addv(arguments, (const char **)setup->arguments);
    if (contender->agent) {
        g_autofree char *path = agent_path(setup->agent);
        g_autofree char *argument = g_strconcat(
            g_str_has_suffix(path, ".jar") ? "-javaagent:" : "-agentpath:", contender->agent->home,
            "/", setup->agent, NULL);
        g_strv_builder_add(arguments, argument);
    }
    return g_strv_builder_end(arguments);
}

static Subject *describe(const Contender *contender, const char *operand, const Setup *setup) {
    const Jdk *origin = contender_origin(contender);
    Subject *subject = subject_new();
    subject->name = g_strdup(operand);
    subject->source = g_strdup(origin->source);
    subject->build = g_strdup(contender->jdk->build);
    subject->version = g_strdup(contender->jdk->version);
    subject->compiler = g_strdup(contender->jdk->compiler);
    subject->jdk = g_strdup(contender->agent ? contender->jdk->source : NULL);
    subject->agent = g_strdup(setup->agent);
    if (origin->revision->commit) {
        subject->build_command = g_strdup(setup->build);
        subject->build_home = g_strdup(setup->home);
        subject->build_configure = g_strdup(setup->configure);
    }
    for (const char *const *argument = setup->arguments; argument && *argument; argument++)
        g_ptr_array_add(subject->arguments, g_strdup(*argument));
    for (char **argument = contender->arguments; *argument; argument++) {
        g_autofree char *hash = hash_of_agent(*argument);
        bool under_test = contender->agent && !argument[1];
        if (hash)
            g_ptr_array_add(subject->agents,
                            under_test ? hash_with_neighbours(hash, contender->agent, setup->agent)
                                       : g_strdup(hash));
    }
    return subject;
}

Contender *contender_get(const char *operand, const Setup *setup, GError **error) {
    g_autoptr(Contender) contender = g_new0(Contender, 1);
    if (!get_files(contender, operand, setup, error))
        return NULL;
    contender->arguments = all_arguments(contender, setup);
    contender->subject = describe(contender, operand, setup);
    if (!hidden_split(&contender->hidden, contender->arguments, contender->jdk, error))
        return NULL;
    contender->command_file = write_command(contender);
    if (setup->sandbox)
        contender_confine(contender, setup->sandbox);
    return g_steal_pointer(&contender);
}

void contender_confine(Contender *contender, Sandbox *sandbox) {
    contender->sandbox = sandbox;
    const Jdk *jdk = contender->jdk;
    if (jdk->tree)
        sandbox_show(sandbox, jdk->tree);
    else
        sandbox_show_jdk(sandbox, jdk->home);
    if (contender->agent)
        sandbox_show(sandbox, contender->agent->home);
}

char *contender_command_path(const Contender *contender) {
    return g_strdup_printf("/proc/%d/fd/%d", getpid(), contender->command_file);
}

void contender_free(Contender *contender) {
    g_clear_pointer(&contender->jdk, jdk_free);
    g_clear_pointer(&contender->agent, jdk_free);
    if (contender->command_file)
        close(contender->command_file);
    hidden_clear(&contender->hidden);
    g_strfreev(contender->arguments);
    subject_free(contender->subject);
    g_free(contender);
}

bool contender_check_operand(const char *operand, const Setup *setup, GError **error) {
    return setup->agent ? agent_check_operand(operand, error) : jdk_check_operand(operand, error);
}

Jdk *contender_origin(const Contender *contender) {
    return contender->agent ? contender->agent : contender->jdk;
}
