/* The verdict on one row, and the tally of a run's verdicts. */
#pragma once

#include "core/verdict/cost.h"

/* In the order in which reports list them. */
typedef enum {
    VERDICT_REGRESSED,
    VERDICT_IMPROVED,
    VERDICT_FAILED,
    VERDICT_INCONCLUSIVE,
    VERDICT_UNSUPPORTED,
    VERDICT_SAME,
    VERDICT_COUNT,
} Verdict;

extern const char *const verdict_names[VERDICT_COUNT];

/* A view into a Run, which must outlive it. `head.trial` and `head.row` say which row it is. */
typedef struct {
    Cost base;
    Cost head;
    Estimate ratio; /* head over base; a change's interval is corrected for the whole suite */
    int forks;      /* for each side */
    Verdict verdict;
    const char *reason; /* NULL where the figures say it all */
    bool lost_support;  /* base can run the workload and head cannot */
    bool final;         /* the verdict fell on a planned look, where the row may stop */
    bool screened;      /* rests on shared forks, so a change is only suspected */
    bool suspect;       /* inconclusive, but a change if the row were the only one */
    bool advisory;      /* reported, but never fails a run */
    bool too_few_forks; /* a side that was measured apart has no two forks to set side by side */
} Comparison;

/* Whether the interval excludes 1, with the estimate past the row's threshold. */
bool comparison_shows_change(const Comparison *comparison, Estimate ratio);

/* Whether the interval lies inside the row's threshold. */
bool comparison_shows_same(const Comparison *comparison, Estimate ratio);

/* Whether its ratio points the bad way: up for a cost, and down for a throughput. */
bool comparison_is_worse(const Comparison *comparison);

/* VERDICT_REGRESSED or VERDICT_IMPROVED, by the same rule. */
Verdict comparison_change(const Comparison *comparison);

json_t *comparison_to_json(const Comparison *comparison);

typedef enum {
    STATUS_OK = 0,
    STATUS_REGRESSED = 1,
    STATUS_USAGE = 2,
    STATUS_INCOMPLETE = 3,
} Status;

/* The one that a command with both outcomes exits with. */
Status status_worse(Status one, Status other);

typedef struct {
    int rows[VERDICT_COUNT];
    int lost_support;
    int suspects;      /* among the inconclusive, those that look regressed */
    int advisory;      /* among the inconclusive */
    int too_few_forks; /* among the inconclusive */
} Tally;

/* Takes a GArray of Comparison. */
Tally comparison_tally(const GArray *comparisons);

/* The exit status, which commit statuses follow too. */
Status tally_status(const Tally *tally, bool strict);
