/* The plan for looking at a row while its forks arrive.
 *
 * A row may stop only at planned fork counts, and each look spends its own part of the row's
 * allowance of false alarms. The parts sum to the allowance, however many looks are taken. */
#pragma once

typedef struct {
    int forks;   /* for each side */
    double tail; /* the chance of a false alarm that this look may spend */
} Look;

/* How many stray pairs to leave out at each end: up to a fifth, but never so many that forks with
 * two modes could pass for a change more often than `tail`. */
int looks_trim(int forks, double tail);

/* The first look that has at least `forks` forks. */
Look looks_next(double allowance, int forks);
