#include "core/stats/looks.h"

#include <math.h>

/* Forks can fall into a fast and a slow mode. If every base fork is fast and every head fork slow,
 * no interval can tell that from a regression. That befalls one pair with a chance of at most a
 * quarter, so the first look waits until it is within the allowance for all pairs. */
static int first_look(double allowance) {
    return (int)fmax(3, ceil(log(allowance) / log(0.25)));
}

Look looks_next(double allowance, int forks) {
    int planned = first_look(allowance / 2);
    int number = 1;
    for (; planned < forks; number++)
        planned += (planned + 2) / 3;
    return (Look){planned, allowance / (number * (number + 1))};
}
