/* How much the JIT compilers and the whole process have worked, which paces warm-up. */
#include "agents/meter/clock.h"
#include "agents/tasks.h"

#include <string.h>

enum { MAX_COMPILERS = 64 };

static pid_t compilers[MAX_COMPILERS];
static int compiler_count = -1;

static void note_if_compiler(pid_t task) {
    Name name = task_read(task, "comm");
    if (compiler_count < MAX_COMPILERS && strstr(name.text, "Compiler"))
        compilers[compiler_count++] = task;
}

NATIVE(jlong, WarmUp_processNanos) {
    return clock_nanos(CLOCK_PROCESS_CPUTIME_ID);
}

NATIVE(jlong, WarmUp_compilerNanos) {
    if (compiler_count < 0) {
        compiler_count = 0;
        tasks_each(note_if_compiler);
    }
    jlong total = 0;
    for (int i = 0; i < compiler_count; i++)
        total += task_cpu_nanos(compilers[i]);
    return total;
}
