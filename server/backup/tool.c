#include "server/backup/tool.h"

#include "core/run/secrets.h"
#include "server/cluster/programs.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define OWN_PROCESS "/proc/self/"

static void add_setting(GString *settings, const char *key, const char *value) {
    g_autoptr(GString) quoted = g_string_new(value);
    g_string_replace(quoted, "\\", "\\\\", 0);
    g_string_replace(quoted, "'", "\\'", 0);
    g_string_append_printf(settings, "%s='%s' ", key, quoted->str);
}

static char *database_argument(const char *address, GStrv *environment) {
    GString *settings = g_string_new("--dbname=");
    PQconninfoOption *options = PQconninfoParse(address, NULL);
    /* Whatever else libpq has connected to is a database's name. */
    if (!options)
        add_setting(settings, "dbname", address);
    for (const PQconninfoOption *option = options; option && option->keyword; option++) {
        if (option->val && g_str_equal(option->keyword, "password"))
            *environment = g_environ_setenv(*environment, "PGPASSWORD", option->val, true);
        else if (option->val)
            add_setting(settings, option->keyword, option->val);
    }
    PQconninfoFree(options);
    /* A private cluster's socket is named by a descriptor of this process. */
    g_autofree char *parent = g_strdup_printf("/proc/%d/", getpid());
    g_string_replace(settings, OWN_PROCESS, parent, 1);
    return g_string_free(settings, false);
}

bool tool_start(Tool *tool, const Connection *connection, const char *address,
                const char *const *arguments, int input, int output, GError **error) {
    g_autofree char *major = g_strdup_printf("%d", PQserverVersion(connection->postgres) / 10000);
    g_autofree char *program = programs_locate(arguments[0], major);
    if (!program)
        return error_set(error, ERROR_INPUT, "cannot find %s; install postgresql-client-%s",
                         arguments[0], major);
    g_auto(GStrv) environment = g_get_environ();
    g_autofree char *database = address ? database_argument(address, &environment) : NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, program);
    for (const char *const *argument = arguments + 1; *argument; argument++)
        g_strv_builder_add(builder, *argument);
    g_strv_builder_add(builder, "--no-password");
    if (database)
        g_strv_builder_add(builder, database);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    *tool = (Tool){arguments[0], 0, memfd_create("complaints", MFD_CLOEXEC)};
    GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | (output < 0 ? G_SPAWN_STDOUT_TO_DEV_NULL : 0);
    if (g_spawn_async_with_fds(NULL, command, environment, flags, NULL, NULL, &tool->pid, input,
                               output, tool->complaints, error))
        return true;
    close(tool->complaints);
    return false;
}

bool tool_finish(Tool *tool, ErrorCode code, GError **error) {
    int status = 0;
    waitpid(tool->pid, &status, 0);
    char said[2000] = "";
    bool spoke = pread(tool->complaints, said, sizeof said - 1, 0) > 0;
    close(tool->complaints);
    if (status == 0)
        return true;
    g_autofree char *cause = secrets_remove(g_strchomp(said));
    return spoke ? error_set(error, code, "%s", cause)
                 : error_set(error, ERROR_FAILED, "%s was killed", tool->name);
}
