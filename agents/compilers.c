/* How much the JIT compilers and the whole process have worked, which paces warm-up. */
#include "agents/agent.h"
#include "agents/meter/clock.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_COMPILERS = 64 };

static clockid_t clocks[MAX_COMPILERS];
static int clock_count = -1;

static bool is_compiler(const char *thread) {
    char path[300];
    char name[32] = "";
    snprintf(path, sizeof path, "/proc/self/task/%s/comm", thread);
    FILE *file = fopen(path, "re");
    bool named = file && fgets(name, sizeof name, file);
    if (file)
        fclose(file);
    return named && strstr(name, "Compiler");
}

/* The kernel's CPU clock of any thread, made as pthread_getcpuclockid() makes it. */
static clockid_t clock_of(long thread) {
    enum { PER_THREAD_SCHEDULER_CLOCK = 6 };
    return (clockid_t)(~(unsigned long)thread << 3 | PER_THREAD_SCHEDULER_CLOCK);
}

static void find_compilers(void) {
    clock_count = 0;
    DIR *threads = opendir("/proc/self/task");
    for (struct dirent *entry; threads && (entry = readdir(threads));)
        if (clock_count < MAX_COMPILERS && is_compiler(entry->d_name))
            clocks[clock_count++] = clock_of(strtol(entry->d_name, NULL, 10));
    if (threads)
        closedir(threads);
}

NATIVE(jlong, WarmUp_processNanos) {
    return clock_nanos(CLOCK_PROCESS_CPUTIME_ID);
}

NATIVE(jlong, WarmUp_compilerNanos) {
    if (clock_count < 0)
        find_compilers();
    jlong total = 0;
    for (int i = 0; i < clock_count; i++)
        total += clock_nanos(clocks[i]);
    return total;
}
