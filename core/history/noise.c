#include "core/history/noise.h"

#include <glib.h>
#include <math.h>

enum { NEIGHBOURS = 2 };

/* Widths, in units of the window's scale. */
static const float LEVEL_WIDTH = 1.8F;
static const double SPREAD_WIDTH = 1.2, SPREAD_GROWTH = 0.4, FAR = 3;
/* Spikes grow rare above this logarithm of a ratio. */
static const double LARGE_SPIKE = 0.5;

/* Student's density with 3 degrees of freedom, which needs no exponential. */
static inline float bell(float distance, float sharpness) {
    float z = distance * sharpness, root = 1 + z * z;
    return (float)M_2_PI * sharpness / (root * root);
}

static float spread_sharpness(double residual) {
    return (float)(1 / (SPREAD_WIDTH + SPREAD_GROWTH * fabs(residual)));
}

/* Adds the bells around points `from` up to `to`, in lanes that the compiler can vectorise. */
static void add_witnesses(const Noise *noise, int from, int to, Sighting *sighting) {
    float modes[NOISE_LANES] = {0}, spreads[NOISE_LANES] = {0},
          residual = (float)sighting->residual;
    for (int i = from; i < to; i += NOISE_LANES) {
        const float *others = noise->residuals + i, *sharpness = noise->sharpness + i;
        for (int lane = 0; lane < NOISE_LANES; lane++) {
            float inside = (float)(i + lane < to);
            modes[lane] += inside * bell(residual - others[lane], noise->mode_sharpness);
            spreads[lane] += inside * bell(residual - others[lane], sharpness[lane]);
        }
    }
    for (int lane = 0; lane < NOISE_LANES; lane++) {
        sighting->densities[SOURCE_MODE] += modes[lane];
        sighting->densities[SOURCE_SPREAD] += spreads[lane];
    }
}

/* Spikes are as likely to be between 10% and 20% as between 20% and 40%. */
static double spike_density(double residual, double scale) {
    double size = fabs(residual), large = 2 * FAR + LARGE_SPIKE / scale;
    return 0.5 * (large - FAR) / ((size + FAR) * (size + large) * log(large / FAR));
}

/* The witnesses are the points below `gap` and those from `resume` up to `end`. */
static Sighting sight(const Noise *noise, double residual, int gap, int resume, int end) {
    Sighting sighting = {residual / noise->window->scale};
    double *densities = sighting.densities;
    densities[SOURCE_LEVEL] = bell((float)sighting.residual, 1 / LEVEL_WIDTH);
    densities[SOURCE_SPIKE] = spike_density(sighting.residual, noise->window->scale);
    add_witnesses(noise, 0, gap, &sighting);
    add_witnesses(noise, resume, end, &sighting);
    int witnesses = gap + end - resume;
    for (NoiseSource source = SOURCE_MODE; source <= SOURCE_SPREAD; source++)
        densities[source] = (densities[source] + densities[SOURCE_LEVEL]) / (witnesses + 1);
    return sighting;
}

/* From 0 at the level to 1 well outside the usual noise. */
static double farness(double residual) {
    double z = residual / FAR, power = z * z * z * z;
    return power / (1 + power);
}

/* Turns the densities into each source's part of the whole density, which it returns. */
static double weigh(const Noise *noise, double previous, Sighting *next) {
    float distance = (float)(next->residual - previous);
    next->densities[SOURCE_STAY] = bell(distance, noise->mode_sharpness / 2);
    next->densities[SOURCE_LINGER] = bell(distance, spread_sharpness(previous));
    double nears = 0, fars = 0, density = 0;
    for (NoiseSource source = 0; source < SOURCES; source++) {
        nears += noise->after_near[source];
        fars += noise->after_far[source];
    }
    double far = farness(previous), per_near = (1 - far) / nears, per_far = far / fars;
    for (NoiseSource source = 0; source < SOURCES; source++) {
        next->densities[source] *=
            per_near * noise->after_near[source] + per_far * noise->after_far[source];
        density += next->densities[source];
    }
    return density;
}

double noise_learn(Noise *noise, const Window *window, const double *residuals) {
    *noise = (Noise){
        window,
        .mode_sharpness = (float)(window->scale / window->grain),
        /* What is believed before the first point, as counts of points. */
        .after_near = {2.7, 3, 2, 0.5, 0.5, 0.3},
        .after_far = {3, 3, 1.3, 0.45, 1.5, 0.3},
    };
    double likelihood = 0, previous = 0;
    for (int i = 0; i < window->count; i++) {
        Sighting next = sight(noise, residuals[i], i, i, i);
        double density = weigh(noise, previous, &next), far = farness(previous);
        for (NoiseSource source = 0; source < SOURCES; source++) {
            double share = next.densities[source] / density;
            noise->after_near[source] += (1 - far) * share;
            noise->after_far[source] += far * share;
        }
        likelihood += log(density);
        previous = next.residual;
        noise->residuals[i] = (float)previous;
        noise->sharpness[i] = spread_sharpness(previous);
    }
    return likelihood;
}

Sighting noise_sight(const Noise *noise, int at, double residual) {
    int count = noise->window->count;
    return sight(noise, residual, MAX(at - NEIGHBOURS, 0), MIN(at + NEIGHBOURS + 1, count), count);
}

double noise_follow(const Noise *noise, const Sighting *previous, Sighting next) {
    return log(weigh(noise, previous->residual, &next));
}
