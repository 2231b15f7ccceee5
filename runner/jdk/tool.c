#include "runner/jdk/tool.h"

#include "core/run/secrets.h"
#include "runner/jdk/files.h"
#include "runner/jdk/meter.h"
#include "runner/jdk/text.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define LAST_LINE "^(.*\\S)\\s*\\z"

enum { MAX_OUTPUT_BYTES = 32 << 20, LAST_LINE_BYTES = 2000 };

/* Of a very long output this is the end, which is where a failure is. */
static char *read_output(int descriptor, off_t most) {
    struct stat status;
    off_t size = fstat(descriptor, &status) == 0 ? status.st_size : 0;
    size_t length = (size_t)CLAMP(size, 0, most);
    g_autofree char *bytes = g_malloc(length + 1);
    ssize_t count = pread(descriptor, bytes, length, size - (off_t)length);
    return g_utf8_make_valid(bytes, MAX(count, 0));
}

/* A build ends with make's summary of its failure. The cause is further up. */
static char *first_error(const char *output) {
    static const char *const from_best[] = {
        "(?i)^(.*(?:\\berror:|\\bfatal:|undefined reference|: (?:command )?not found$).*)",
        "(?i)^(.*(?:\\*\\*\\* |(?<![-=/\\w])(?:error|failed|cannot)(?![-./\\w])).*)",
        LAST_LINE,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(from_best); i++) {
        g_autofree char *line = text_find(output, from_best[i]);
        if (line)
            return secrets_remove(g_strstrip(line));
    }
    return g_strdup("it printed nothing");
}

static char *describe_failure(int status, const char *output) {
    g_autofree char *ending = child_describe_status(status);
    g_autofree char *cause = first_error(output);
    g_autofree char *text = g_strdup_printf("%s: %.400s", ending, cause);
    return g_utf8_make_valid(text, -1);
}

/* Returns when the child has exited, and leaves it to be reaped. */
static void show_progress(pid_t child, int output) {
    g_auto(Meter) meter = {0};
    g_autoptr(GTimer) clock = g_timer_new();
    siginfo_t exited = {0};
    while (waitid(P_PID, (id_t)child, &exited, WEXITED | WNOWAIT | WNOHANG) == 0 &&
           !exited.si_pid) {
        g_autofree char *end = read_output(output, LAST_LINE_BYTES);
        g_autofree char *line = text_find(end, LAST_LINE);
        g_autofree char *clean = secrets_remove(line ? line : "");
        meter_show_work(&meter, g_timer_elapsed(clock, NULL), clean);
        g_usleep(G_USEC_PER_SEC / 10);
    }
}

ToolResult *tool_run(const Tool *tool, GError **error) {
    int output = tool->log ? open(tool->log, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600)
                           : memfd_create("output", MFD_CLOEXEC);
    if (output < 0) {
        files_fail("keep the output of", tool->argv[0], error);
        return NULL;
    }
    ChildSpec spec = {tool->argv, tool->environment, tool->directory, output};
    double deadline = (double)g_get_monotonic_time() + tool->seconds * G_USEC_PER_SEC;
    pid_t child = sandbox_start(tool->sandbox, &spec, tool->writable, error);
    ToolResult *result = NULL;
    if (child) {
        if (tool->shows_progress && isatty(STDERR_FILENO))
            show_progress(child, output);
        int status = sandbox_finish(tool->sandbox, child, tool->seconds);
        result = g_new0(ToolResult, 1);
        result->output = read_output(output, MAX_OUTPUT_BYTES);
        if (status != 0)
            result->failure = (double)g_get_monotonic_time() >= deadline
                                  ? g_strdup_printf("still running after %.0f s", tool->seconds)
                                  : describe_failure(status, result->output);
    }
    close(output);
    return result;
}

void tool_result_free(ToolResult *result) {
    g_free(result->output);
    g_free(result->failure);
    g_free(result);
}
