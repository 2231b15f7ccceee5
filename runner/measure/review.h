/* The stopping rule: after each block, which of a task's rows need more forks, and of what kind. */
#pragma once

#include "runner/measure/task.h"

/* Stops each row that is decided or that more forks cannot help, and sends each that shared forks
 * have made suspect on to forks of its own. */
void review_task(Task *task, const Run *run);

/* Whether one of the task's open rows lacks the forks for a first verdict. */
bool review_is_unseen(const Task *task, const Run *run);
