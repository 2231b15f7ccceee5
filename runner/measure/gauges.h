/* Takes the samples of one metric from a block's forks, which are prepared and warm. */
#pragma once

#include "runner/measure/block.h"

/* The sides take turns. `slice_seconds` is how long the slower one needs for a slice. */
void gauges_time(Block *block, double slice_seconds);

void gauges_weigh(Block *block);

/* Stops `row` if it cannot be counted. */
void gauges_count(Block *block, Row *row);
