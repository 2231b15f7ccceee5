/* One section of the configuration file: a JDK or an agent, and how to measure it. */
#pragma once

#include "runner/commands/options.h"

/* Owns all of its fields. */
typedef struct {
    char *name;
    /* The operands are the sources, oldest first; a git: source stands alone and has its #REF.
     * Project and branch are always set, and paths are absolute. */
    Options options;
    int every; /* seconds */
    gboolean pull_requests;
    GStrv sandbox_read; /* absolute folders, or NULL */
} Watch;

void watch_free(Watch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Watch, watch_free)

bool watch_is_git(const Watch *watch);

/* The operand for a revision, from the watch's own sources alone, so that both arguments may come
 * from a server. `commit` is NULL for a released version, which may be fetched to learn its name.
 * The operand keeps the source's credentials. */
char *watch_operand(const Watch *watch, const char *name, const char *commit, GError **error);

/* An empty run with this host and the watch's labels. */
Run *watch_new_run(const Watch *watch);
