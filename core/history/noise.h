/* Learns a window's own noise from what its levels leave over: tails, skew, modes and runs. */
#pragma once

#include "core/history/window.h"

enum { NOISE_LANES = 4 }; /* residuals that are compared at once */

/* Where a residual can come from. */
typedef enum {
    SOURCE_LEVEL,  /* close to the level */
    SOURCE_MODE,   /* the same mode as another point */
    SOURCE_SPREAD, /* about as far out as another point */
    SOURCE_STAY,   /* the same mode as the point before */
    SOURCE_LINGER, /* about as far out as the point before */
    SOURCE_SPIKE,  /* anywhere */
    SOURCES,
} NoiseSource;

typedef struct {
    const Window *window;
    /* In units of the window's scale. */
    float residuals[WINDOW_MOST + NOISE_LANES];
    float sharpness[WINDOW_MOST + NOISE_LANES]; /* of the spread around each residual */
    float mode_sharpness;
    /* How often each source followed a point near the level, and a point far from it. */
    double after_near[SOURCES];
    double after_far[SOURCES];
} Noise;

/* Returns the logarithm of the residuals' likelihood. Each is predicted from those before it, so
 * noise that takes much learning is paid for. */
double noise_learn(Noise *noise, const Window *window, const double *residuals);

/* What the other points say of a residual, whatever precedes it. */
typedef struct {
    double residual;
    double densities[SOURCES];
} Sighting;

/* For a residual at point `at`. The points next to it are no witnesses, since a cut that is
 * misplaced for one is misplaced for them too. */
Sighting noise_sight(const Noise *noise, int at, double residual);

/* The logarithm of the density of one residual after another. */
double noise_follow(const Noise *noise, const Sighting *previous, Sighting next);
