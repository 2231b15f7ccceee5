/* The commits that A..B or a glob of tags names, on one line of first parents. */
#pragma once

#include "runner/git/mirror.h"

typedef struct {
    char *commit;
    char *tag; /* NULL in a range of commits */
} RangePoint;

/* Owns all of its fields. */
typedef struct {
    GPtrArray *points; /* of RangePoint, oldest first */
    guint astray;      /* how many others are not on the line */
    char *branch;      /* the branch that B names, or else the default one if the line is its own */
    bool ends_at_branch;
} Range;

bool range_is_written(const char *ref);

/* A and B are both included. The line is that of the commit `tip`; if that is NULL, of B or of the
 * newest tag. Fetches. */
bool range_find(Range *range, Mirror *mirror, const char *text, const char *tip, GError **error);
void range_clear(Range *range);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Range, range_clear)

/* Keeps both ends, and every `stride`th point or `count` evenly spaced ones. 0 is no limit. */
void range_thin(Range *range, guint stride, guint count);
