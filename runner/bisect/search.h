/* Which revision of a line to measure next, and what a measurement says. Pure functions. */
#pragma once

#include "core/stats/estimate.h"

typedef enum { FINDING_UNKNOWN, FINDING_GOOD, FINDING_BAD, FINDING_SKIPPED } Finding;

/* Indexed by Finding. */
extern const char *const finding_names[];

/* One revision of a line, which begins with a good one and ends with a bad one. */
typedef struct {
    Finding finding;
    int weight; /* the commits that it brings in: more than 1 for a merge */
} Place;

/* The first bad place, and the last good one before it. */
typedef struct {
    int good;
    int bad;
} Bracket;

Bracket search_bracket(const Place *line, int count);

/* The place to measure next, or 0 if the bracket holds none that is unknown. */
int search_next(const Place *line, int count);

/* The side of `midpoint` that the whole interval lies on, or else FINDING_UNKNOWN. */
Finding search_classify(Estimate ratio, double midpoint);
