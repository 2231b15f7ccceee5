/* What a suite's rows say about each other's variance (Smyth's empirical Bayes method, 2004). A few
 * forks can agree by luck, and among hundreds of rows some always do. */
#pragma once

#include <stddef.h>

typedef struct {
    double variance;
    double freedom; /* degrees of it */
} Spread;

/* The suite's usual variance. The more alike the rows are, the more freedom it has; with few rows
 * it has none. */
Spread spread_of_suite(const Spread *rows, size_t count);

/* A row's spread in the light of its suite's. The variance is raised, and never lowered. */
Spread spread_moderate(Spread row, Spread suite);
