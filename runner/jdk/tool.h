/* Runs another program to its end: a JVM, a conda client or a build. */
#pragma once

#include "runner/sandbox/sandbox.h"

typedef struct {
    const char *const *argv;
    const char *const *environment;
    const char *directory; /* or NULL for the runner's */
    const char *log;       /* the file that keeps the output, or NULL; a sandbox's is not kept */
    double seconds;        /* the deadline, or INFINITY */
    bool shows_progress;   /* on a terminal; only for a tool with a log */
    Sandbox *sandbox;      /* or NULL */
    const char *writable;  /* as for sandbox_start */
    const char *const *secrets; /* as for secrets_remove_known */
} Tool;

typedef struct {
    char *output;  /* standard output and standard error, as UTF-8 */
    char *failure; /* how it ended and its first real error, or NULL if it succeeded */
} ToolResult;

/* NULL only if the program cannot be started. */
ToolResult *tool_run(const Tool *tool, GError **error);

/* The same for a command of sh(1), in place of the tool's `argv` and `secrets`. Those in the
 * command stay out of the shell's command line and of the output. */
ToolResult *tool_run_shell(Tool tool, const char *command, GError **error);

void tool_result_free(ToolResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ToolResult, tool_result_free)
