/* The stopping rule: after each block, which of a task's rows need more forks, and of what kind. */
#pragma once

#include "runner/measure/task.h"

/* Stops each row that is decided or that more forks cannot help, and sends each that shared forks
 * have made suspect on to forks of its own. */
void review_task(Task *task, const Run *run);

/* Whether the task has yet to be screened, or has a suspect that has yet to be looked at. */
bool review_is_owed(const Task *task, const Run *run);
