#include "runner/system/host.h"

#include <sys/utsname.h>

void host_describe(Host *host) {
    struct utsname system;
    uname(&system);
    host->name = g_strdup(g_get_host_name());
    host->kernel = g_strconcat(system.sysname, " ", system.release, NULL);
}

/* x86 names its model. Arm gives only a part number. */
static char *processor_model(void) {
    g_autofree char *facts = NULL;
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GRegex) model =
        g_regex_new("^(?:model name|CPU part)\\s*: *(.{1,100})", G_REGEX_MULTILINE, 0, NULL);
    if (g_file_get_contents("/proc/cpuinfo", &facts, NULL, NULL) &&
        g_regex_match(model, facts, 0, &match))
        return g_strstrip(g_match_info_fetch(match, 1));
    return g_strdup("unknown processor");
}

char *host_machine_label(void) {
    struct utsname system;
    uname(&system);
    g_autofree char *model = processor_model();
    return g_strdup_printf("%s, %s, %u cores", system.machine, model, g_get_num_processors());
}
