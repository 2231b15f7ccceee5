/* Gets a subject that was posted earlier ready to run again. */
#pragma once

#include "runner/measure/contender.h"

/* Fetches or builds `posted` again if it has to. Fails, rather than return anything that is not
 * that very build, or a new build of that very commit, with those very agents. `head` is what it
 * will be compared with. The result has its revision. */
Contender *revive_subject(const Subject *posted, const Contender *head, GError **error);

/* The posted subject's revision, as a base has it. */
Revision *revive_revision(const Subject *posted);
