/* Turns a job's revisions into operands of its watch's own source. */
#pragma once

#include "runner/work/job.h"

/* The base's operand and the head's. Both commits lie on the watch's branch, except a pull
 * request's head, whose base is then its merge base. */
GStrv ends_find(const Job *job, GError **error);
