/* Figures and findings as people read them. The caller frees each string. */
#pragma once

#include "core/verdict/comparison.h"

/* Three significant digits with the unit, such as "48.1 ns", "5.02 us" or "n^0.98". */
char *figures_cost(double value, Metric metric);

/* "+4.2%" near 1, "104x" far above it and "1/104x" far below. */
char *figures_ratio(double ratio);

/* The ratio's interval, or its one bound. */
char *figures_ratio_interval(Estimate ratio);

/* Such as "was flat, now grows linearly with jmethodIDs". */
char *figures_growth_in_words(const Comparison *comparison);

/* The verdict of a whole run in one line, without a full stop. */
char *figures_headline(const Tally *tally);
