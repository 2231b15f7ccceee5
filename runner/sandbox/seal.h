/* Makes a tree that a sandbox wrote safe for the runner to read. */
#pragma once

#include "runner/sandbox/sandbox.h"

/* The sandbox saw `tree` at `seen_as`, and has ended. Afterwards the tree holds only folders, plain
 * files, and links that lead straight into it or to what the sandbox shows. */
bool seal_tree(const Sandbox *sandbox, const char *tree, const char *seen_as, GError **error);
