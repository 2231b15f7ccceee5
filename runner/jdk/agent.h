/* Turns an operand into the files of an agent under test. */
#pragma once

#include "runner/jdk/jdk.h"

/* `operand` is a folder or git:URL#REF, and `recipe->agent` is set. The result stands for the
 * agent's revision as a Jdk does for a JDK's: `home` is the folder that the agent's path starts
 * from, and nothing is probed. */
Jdk *agent_get(const char *operand, const Recipe *recipe, GError **error);

bool agent_check_operand(const char *operand, GError **error);

/* Whether the recipe's agent lies in `folder`, which an error calls `what`. */
bool agent_is_in(const char *folder, const Recipe *recipe, const char *what, GError **error);

/* The PATH of PATH[=OPTIONS]. */
char *agent_path(const char *agent);
