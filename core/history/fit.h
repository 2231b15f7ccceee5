/* How well a set of cuts explains a window, and where each could lie. */
#pragma once

#include "core/history/noise.h"

typedef struct {
    Cuts cuts;
    double levels[CUTS_MOST + 1];
    Noise noise;
    double score; /* the logarithm of the cuts' probability, but for a constant */
} Fit;

void fit_init(Fit *fit, const Window *window, Cuts cuts);

typedef struct {
    int at; /* the median place */
    int earliest;
    int latest;
} CutPlace;

/* Where a cut (from 1) could lie, given the others. */
CutPlace fit_place(const Fit *fit, int cut);
