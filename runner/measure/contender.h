/* A subject that is ready to run: its record, and where its files lie on this machine. */
#pragma once

#include "runner/jdk/jdk.h"

/* What turns an operand into a contender. Any part may be NULL. */
typedef struct {
    const char *build;            /* --build */
    const char *home;             /* --home */
    const char *jdk;              /* --jdk: the operand is then an agent */
    const char *agent;            /* --agent PATH[=OPTIONS] */
    const char *const *arguments; /* for the JVM */
    const char *configure;        /* each --configure-arg, quoted for a shell */
} Setup;

typedef struct {
    Jdk *jdk;
    Jdk *agent;       /* the agent under test, or NULL */
    GStrv arguments;  /* all that the JVM gets from the subject, that agent included */
    int command_file; /* the launcher and those, separated by NULs, for workloads that start a JVM
                       */
    Subject *subject; /* still holds its secrets */
} Contender;

Contender *contender_get(const char *operand, const Setup *setup, GError **error);
void contender_free(Contender *contender);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contender, contender_free)

/* Refuses an operand that is wrong on its face, without fetching or building anything. */
bool contender_check_operand(const char *operand, const Setup *setup, GError **error);

/* What the operand named, whose revisions are the history: the agent, or else the JDK. */
Jdk *contender_origin(const Contender *contender);
