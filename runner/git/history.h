/* Questions about the commits in a mirror. */
#pragma once

#include "core/run/run.h"
#include "runner/git/mirror.h"

/* Finds the commit that the address's ref names, and sets the revision's name, commit, parent,
 * merge and summary. `*branch` receives the branch that the ref starts from, if any. Fetches,
 * unless the ref is the full id of a commit that the mirror has. */
bool history_resolve(Mirror *mirror, Revision *revision, char **branch, GError **error);

/* The id of the commit that `ref` names, as of the last fetch. `branch` may be NULL. */
char *history_find(const Mirror *mirror, const char *ref, char **branch, GError **error);

/* The id of a commit's first parent, or NULL. */
char *history_parent(const Mirror *mirror, const char *commit);

/* The commits on the first-parent path from the root, `commit` included; or 0 on failure. */
int history_depth(Mirror *mirror, const char *commit, GError **error);

/* Sets the revision's `known_ancestor` and `diverged`, as jdk_place_revision describes. */
void history_place(Mirror *mirror, Revision *revision, const char *const *posted);

/* The text of a file as it is in the commit, or NULL. */
char *history_read_file(const Mirror *mirror, const char *commit, const char *path);
