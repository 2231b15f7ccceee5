#include "runner/jdk/tool.h"

#include "core/run/secrets.h"
#include "runner/jdk/meter.h"
#include "runner/jdk/text.h"
#include "runner/jdk/transcript.h"

#include <sys/wait.h>
#include <unistd.h>

#define LAST_LINE "^(.*\\S)\\s*\\z"
#define COMMAND_VARIABLE "TIPERF_COMMAND"

enum { MAX_OUTPUT_BYTES = 32 << 20, LAST_LINE_BYTES = 2000, LOOKS_PER_SECOND = 20 };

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

static void show_progress(Meter *meter, double seconds, const Tool *tool,
                          const Transcript *output) {
    g_autofree char *end = transcript_end(output, LAST_LINE_BYTES, tool->secrets);
    /* With secrets about, an unfinished line may end in half of one. */
    if (tool->secrets && *tool->secrets)
        *(strrchr(end, '\n') ? strrchr(end, '\n') : end) = '\0';
    g_autofree char *line = text_find(end, LAST_LINE);
    g_autofree char *clean = secrets_remove(line ? line : "");
    meter_show_work(meter, seconds, clean);
}

/* Returns at the deadline or when the child has exited, and leaves it to be reaped. */
static void follow(pid_t child, const Tool *tool, Transcript *output, GTimer *clock) {
    g_auto(Meter) meter = {0};
    siginfo_t exited = {0};
    while (waitid(P_PID, (id_t)child, &exited, WEXITED | WNOWAIT | WNOHANG) == 0 &&
           !exited.si_pid && g_timer_elapsed(clock, NULL) < tool->seconds) {
        transcript_log(output, tool->secrets, false);
        if (tool->shows_progress && isatty(STDERR_FILENO))
            show_progress(&meter, g_timer_elapsed(clock, NULL), tool, output);
        g_usleep(G_USEC_PER_SEC / LOOKS_PER_SECOND);
    }
}

ToolResult *tool_run(const Tool *tool, GError **error) {
    g_auto(Transcript) output = {0};
    if (!transcript_open(&output, tool->log, !tool->sandbox, error))
        return NULL;
    ChildSpec spec = {tool->argv, tool->environment, tool->directory, output.raw};
    g_autoptr(GTimer) clock = g_timer_new();
    pid_t child = sandbox_start(tool->sandbox, &spec, tool->writable, error);
    if (!child)
        return NULL;
    if (output.log)
        follow(child, tool, &output, clock);
    int status = sandbox_finish(tool->sandbox, child, tool->seconds - g_timer_elapsed(clock, NULL));
    bool late = g_timer_elapsed(clock, NULL) >= tool->seconds;
    transcript_log(&output, tool->secrets, true);
    ToolResult *result = g_new0(ToolResult, 1);
    /* Of a very long output this is the end, which is where a failure is. */
    result->output = transcript_end(&output, MAX_OUTPUT_BYTES, tool->secrets);
    if (status != 0)
        result->failure = late ? g_strdup_printf("still running after %.0f s", tool->seconds)
                               : describe_failure(status, result->output);
    return result;
}

ToolResult *tool_run_shell(Tool tool, const char *command, GError **error) {
    g_auto(GStrv) secrets = secrets_find(command);
    g_auto(GStrv) environment = g_strdupv((char **)tool.environment);
    if (secrets_are_in(command)) {
        environment = g_environ_setenv(environment, COMMAND_VARIABLE, command, true);
        command = "eval \"unset " COMMAND_VARIABLE "; $" COMMAND_VARIABLE "\"";
    }
    tool.argv = (const char *[]){"sh", "-c", command, NULL};
    tool.environment = (const char *const *)environment;
    tool.secrets = (const char *const *)secrets;
    return tool_run(&tool, error);
}

void tool_result_free(ToolResult *result) {
    g_free(result->output);
    g_free(result->failure);
    g_free(result);
}
