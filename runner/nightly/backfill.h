/* Measures the commits of a range that the history lacks, oldest first. */
#pragma once

#include "runner/git/range.h"
#include "runner/nightly/tracker.h"

typedef struct {
    const char *source; /* a git: operand of the repository */
    const char *tip;    /* the branch's commit, if the range was found on its line; or NULL */
    /* Set where the range is asked for night after night: a commit that did not build is then not
     * tried again, and the tip is left to the night itself. */
    bool standing;
} Backfill;

/* Thins the range as the options say. A commit that does not build is reported and skipped. */
bool backfill_run(Tracker *tracker, const Backfill *backfill, Range *range, GError **error);
