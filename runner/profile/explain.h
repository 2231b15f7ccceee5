/* Profiles both sides of the workloads that changed, so that reports can name the functions. */
#pragma once

#include "runner/measure/measure.h"

typedef enum { EXPLAIN_REGRESSIONS, EXPLAIN_CHANGES } ExplainScope;

/* Adds profiles to a `run` that measure() has filled, under the machine lock. It cannot fail or
 * change a verdict: where it gets no profile, it says why on standard error. */
void explain_run(const Plan *plan, const Contender *base, const Contender *head, ExplainScope scope,
                 Run *run);
