#include "runner/system/advice.h"

#include <stdbool.h>
#include <stdlib.h>

#define CPU "/sys/devices/system/cpu/"

/* Each applies if the file exists and matches. */
static const struct {
    const char *path;
    const char *pattern;
    const char *advice;
} findings[] = {
    {CPU "cpu0/cpufreq/scaling_governor", "\\A(?!performance)",
     "The clock rate varies with load: run `cpupower frequency-set --governor performance`."},
    {CPU "intel_pstate/no_turbo", "\\A0",
     "Turbo is on, so heat changes the clock rate: write 1 to " CPU "intel_pstate/no_turbo."},
    {CPU "cpufreq/boost", "\\A1",
     "Boost is on, so heat changes the clock rate: write 0 to " CPU "cpufreq/boost."},
    {CPU "smt/active", "\\A1", "Two threads share each core: write off to " CPU "smt/control."},
    {"/proc/cpuinfo", "\\bhypervisor\\b",
     "This is a virtual machine, whose neighbours share its caches: use a dedicated host, or rely "
     "on `--metric instructions`."},
    {"/sys/devices/system/clocksource/clocksource0/current_clocksource",
     "\\A(hpet|acpi_pm|jiffies)", "The kernel's clock is slow to read: boot with clocksource=tsc."},
    {"/sys/fs/cgroup/cpu.max", "\\A\\d",
     "A CPU quota pauses forks: give the container whole cores (--cpuset-cpus) and no quota."},
};

static bool file_matches(const char *path, const char *pattern) {
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) &&
           g_regex_match_simple(pattern, text, 0, 0);
}

GStrv advice_for_machine(void) {
    g_autoptr(GStrvBuilder) advice = g_strv_builder_new();
    double load = 0;
    if (getloadavg(&load, 1) == 1 && load > g_get_num_processors() / 2.0)
        g_strv_builder_add(advice, "Other work kept most cores busy in the last minute: stop it, "
                                   "or run it under `flock /run/lock/tiperf.lock`.");
    if (g_get_num_processors() < 2)
        g_strv_builder_add(advice, "With one core, contention cannot show: use two or more.");
    for (size_t i = 0; i < G_N_ELEMENTS(findings); i++)
        if (file_matches(findings[i].path, findings[i].pattern))
            g_strv_builder_add(advice, findings[i].advice);
    return g_strv_builder_end(advice);
}
