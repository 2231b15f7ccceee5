/* Runs another program to its end: a JVM, a conda client or a build. */
#pragma once

#include "runner/sandbox/sandbox.h"

typedef struct {
    const char *const *argv;
    const char *const *environment;
    const char *directory; /* or NULL for the runner's */
    const char *log;       /* the file that keeps the output, or NULL */
    double seconds;        /* the deadline, or INFINITY */
    bool shows_progress;   /* on a terminal; only for a tool without a deadline */
    Sandbox *sandbox;      /* or NULL */
    const char *writable;  /* as for sandbox_start */
} Tool;

typedef struct {
    char *output;  /* standard output and standard error, as UTF-8 */
    char *failure; /* how it ended and its first real error, or NULL if it succeeded */
} ToolResult;

/* NULL only if the program cannot be started. */
ToolResult *tool_run(const Tool *tool, GError **error);
void tool_result_free(ToolResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ToolResult, tool_result_free)
