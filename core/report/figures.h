/* Figures and findings as people read them. The caller frees each string. */
#pragma once

#include "core/verdict/comparison.h"

/* Three significant digits with the unit, such as "48.1 ns", "5.02 us" or "n^0.98". */
char *figures_cost(double value, Metric metric);

/* The same, but in the workload's unit if it has one, such as "61.1 ops/s". */
char *figures_in_unit(double value, const Cost *cost);

/* The metric's name, or "throughput" for a time that is stated as a rate. It is borrowed. */
const char *figures_metric(const Cost *cost);

/* "+4.2%" near 1, "104x" far above it and "1/104x" far below. */
char *figures_ratio(double ratio);

/* The ratio's interval, or its one bound. */
char *figures_ratio_interval(Estimate ratio);

/* Such as "was flat, now grows linearly with jmethodIDs". */
char *figures_growth_in_words(const Comparison *comparison);

/* What a reader needs beside the row's figures, or NULL. */
char *figures_note(const Comparison *comparison);

/* The verdict of a whole run in one line, without a full stop. */
char *figures_headline(const Tally *tally);
