/* From raw forks to verdicts. The runner and the server both judge with this. */
#pragma once

#include "core/verdict/comparison.h"

/* These need a run with two subjects. */
Comparison judge_row(const Run *run, const Trial *trial, const Row *row);

/* A GArray of Comparison, in the order of the run's workloads and rows. */
GArray *judge_run(const Run *run);

/* The chance of a false `regressed` that each row of the run may spend. */
double judge_row_allowance(const Run *run);
