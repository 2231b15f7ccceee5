/* From raw forks to verdicts. The runner and the server both judge with this. */
#pragma once

#include "core/verdict/comparison.h"

/* These need a run with two subjects. If it is unpaired, only judge_run decides its rows. */
Comparison judge_row(const Run *run, const Trial *trial, const Row *row);

/* A GArray of Comparison, in the order of the run's workloads and rows. */
GArray *judge_run(const Run *run);

/* The chance of calling a row `same` when its true change is past the threshold. It needs no
 * correction for the suite, since a regression can be missed only in the row that it is in. */
#define JUDGE_MISS_ALLOWANCE 0.025

/* Whether a change in the row is only reported, for JUDGE_ADVISORY_REASON. */
bool judge_is_advisory(const Run *run, const Comparison *comparison);
#define JUDGE_ADVISORY_REASON "the builds come from different compilers, which alone moves a count"

/* The chance of a false `regressed` that each row of the run may spend. */
double judge_row_allowance(const Run *run);
