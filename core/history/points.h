/* From the values that a series holds to the points that steps.h and drift.h look at. */
#pragma once

#include <glib.h>

typedef struct {
    guint revision; /* any number that tells the series' revisions apart */
    double value;   /* NAN for a gap */
} Reading;

/* Replaces the neighbouring readings of each revision by one: the median of those that are finite,
 * or else a gap. Returns how many are left. */
size_t points_join(Reading *readings, size_t count);

/* Joins the readings, keeps those above zero at the front, and writes their logarithms to `logs`,
 * which has room for `count`. Returns how many it kept. */
size_t points_logs(Reading *readings, size_t count, double *logs);
