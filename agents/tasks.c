#include "agents/tasks.h"

#include "agents/meter/clock.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void tasks_each(void (*visit)(pid_t task)) {
    DIR *tasks = opendir("/proc/self/task");
    if (!tasks)
        return;
    for (struct dirent *entry; (entry = readdir(tasks));)
        if (*entry->d_name != '.')
            visit((pid_t)strtol(entry->d_name, NULL, 10));
    closedir(tasks);
}

jlong task_cpu_nanos(pid_t task) {
    /* The clock's id is made as pthread_getcpuclockid() makes it. */
    enum { PER_THREAD_SCHEDULER_CLOCK = 6 };
    return clock_nanos((clockid_t)(~(unsigned long)task << 3 | PER_THREAD_SCHEDULER_CLOCK));
}

Name task_read(pid_t task, const char *file) {
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%d/%s", task, file);
    Name start = {""};
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return start;
    ssize_t length = read(descriptor, start.text, sizeof start.text - 1);
    close(descriptor);
    return length > 0 ? start : (Name){""};
}
