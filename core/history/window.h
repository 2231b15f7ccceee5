/* A stretch of a series, short enough to have one kind of noise, and the ways to cut it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WINDOW_MOST = 192,
    LASTING = 3, /* fewer points in a row than this are a spike */
    CUTS_MOST = WINDOW_MOST / LASTING + 1,
};

typedef struct {
    const double *logs; /* borrowed */
    int count;
    double least;
    double scale;              /* the usual deviation of a point */
    double grain;              /* the deviation within one mode, which is no greater */
    size_t order[WINDOW_MOST]; /* the points, lowest first */
} Window;

/* Segment i runs from edges[i] up to edges[i + 1], so the cuts are edges[1] to edges[count]. */
typedef struct {
    int count;
    uint8_t edges[CUTS_MOST + 2];
} Cuts;

/* `count` is from 2 to WINDOW_MOST. */
void window_init(Window *window, const double *logs, size_t count, double least);

/* Each segment's level, and each point's distance from its level. */
void window_levels(const Window *window, const Cuts *cuts, double *levels, double *residuals);

Cuts cuts_none(const Window *window);
Cuts cuts_with(Cuts cuts, int at);
Cuts cuts_without(Cuts cuts, int first, int count);
bool cuts_equal(const Cuts *first, const Cuts *second);

static inline int cuts_length(const Cuts *cuts, int segment) {
    return cuts->edges[segment + 1] - cuts->edges[segment];
}
