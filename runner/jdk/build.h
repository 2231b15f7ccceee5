/* Builds a commit in its repository's lasting checkout. */
#pragma once

#include "runner/git/mirror.h"
#include "runner/jdk/jdk.h"

/* Checks out the JDK's commit, runs the recipe's command under the machine lock, and copies what it
 * built to `tree`. Sets `build_seconds`, and returns the home's path in the tree: "" or "/...". */
char *build_commit(Jdk *jdk, const Recipe *recipe, const char *tree, GError **error);
