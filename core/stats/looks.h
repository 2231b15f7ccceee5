/* The plan for looking at a row while its forks arrive.
 *
 * A row may stop only at planned fork counts, and each look spends its own part of the row's
 * allowance of false alarms. The parts sum to the allowance, however many looks are taken. */
#pragma once

typedef struct {
    int forks;   /* for each side */
    double tail; /* the chance of a false alarm that this look may spend */
} Look;

/* The first look that has at least `forks` forks. */
Look looks_next(double allowance, int forks);
