/* A subject that is ready to run: its record, and where its files lie on this machine. */
#pragma once

#include "runner/jdk/jdk.h"
#include "runner/measure/hidden.h"

/* What turns an operand into a contender. Any part may be NULL. */
typedef struct {
    const char *build;            /* --build */
    const char *home;             /* --home */
    const char *jdk;              /* --jdk: the operand is then an agent */
    const char *agent;            /* --agent PATH[=OPTIONS] */
    const char *const *arguments; /* for the JVM */
    const char *configure;        /* each --configure-arg, quoted for a shell */
    Sandbox *sandbox;             /* set if the operand is a stranger's commit */
    double build_seconds;         /* and then how long its build may take */
} Setup;

typedef struct {
    Jdk *jdk;
    Jdk *agent;       /* the agent under test, or NULL */
    GStrv arguments;  /* all that the JVM gets from the subject, that agent included */
    Hidden hidden;    /* how those reach it */
    int command_file; /* launch_child_command's words, each ended by a NUL; 0 until it is written */
    Subject *subject; /* still holds its secrets */
    Sandbox *sandbox; /* borrowed: where its forks run, or NULL */
} Contender;

Contender *contender_get(const char *operand, const Setup *setup, GError **error);
void contender_free(Contender *contender);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contender, contender_free)

/* Makes its forks run in `sandbox`. contender_get does so with the set-up's. */
void contender_confine(Contender *contender, Sandbox *sandbox);

/* A path at which other processes can read the command file. */
char *contender_command_path(const Contender *contender);

/* Refuses an operand that is wrong on its face, without fetching or building anything. */
bool contender_check_operand(const char *operand, const Setup *setup, GError **error);

/* What the operand named, whose revisions are the history: the agent, or else the JDK. */
Jdk *contender_origin(const Contender *contender);
