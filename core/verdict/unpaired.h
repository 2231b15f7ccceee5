/* Verdicts for sides that were measured apart, with a fixed number of forks. A row's verdict
 * depends on the other rows, so all are judged at once. */
#pragma once

#include "core/verdict/comparison.h"

/* Decides those of the comparisons whose sides both ran well. They come with their costs. */
void unpaired_judge(const Run *run, GArray *comparisons);
