/* Quick and generous guesses at a window's cuts, for a slower judge to choose from. */
#pragma once

#include "core/history/window.h"

/* The cuts that fit best, at `penalty` each, if a point costs its distance from its level up to a
 * limit. */
Cuts guess_cuts(const Window *window, double penalty);

/* Where the ranks of a segment's points differ most between the two sides, or 0 if that is little.
 * This sees small steps in wide noise. */
int guess_split(const Window *window, const Cuts *cuts, int segment);
