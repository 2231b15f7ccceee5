/* Looks for the most probable cuts of a window. */
#pragma once

#include "core/history/fit.h"

/* `evidence[cut]` gets the logarithm of the odds for each cut, against the best fit without it. A
 * cut stays even if that is a little below zero. */
void search_cuts(const Window *window, Fit *best, double *evidence);
