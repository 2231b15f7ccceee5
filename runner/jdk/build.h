/* Builds a commit in its repository's lasting checkout. */
#pragma once

#include "runner/git/mirror.h"
#include "runner/jdk/jdk.h"

/* Checks out `commit`, runs the recipe's command under the machine lock, and copies the JDK to
 * `tree`. Returns the home's path in the tree: "" or "/...". */
char *build_commit(Mirror *mirror, const char *commit, const Recipe *recipe, const char *tree,
                   GError **error);
