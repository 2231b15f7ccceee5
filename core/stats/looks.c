#include "core/stats/looks.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

/* Forks can fall into a fast and a slow mode. If each base fork is fast and each head fork slow, no
 * interval can tell that from a regression. This is the greatest chance of it for one pair. */
#define UNLUCKY_PAIR 0.25

static int first_look(double tail) {
    return (int)fmax(3, ceil(log(tail) / log(UNLUCKY_PAIR)));
}

int looks_trim(int forks, double tail) {
    int trim = forks / 5;
    while (trim && gsl_cdf_binomial_Q(forks - trim - 1, UNLUCKY_PAIR, forks) > tail)
        trim--;
    return trim;
}

Look looks_next(double allowance, int forks) {
    int planned = first_look(allowance / 2);
    int number = 1;
    for (; planned < forks; number++)
        planned += (planned + 2) / 3;
    return (Look){planned, allowance / (number * (number + 1))};
}
