/* Does a job, in the job's own process. */
#pragma once

#include "runner/work/job.h"

/* What the server is to be told: a run, or an error. `build_seconds` limits a pull request's
 * build. */
json_t *perform(json_t *job, const Config *config, double build_seconds);
