/* Takes a block's forks up the workload's ladder, measuring what its open rows need. */
#pragma once

#include "runner/measure/block.h"

void ladder_climb(Block *block);
