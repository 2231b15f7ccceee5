/* A change in one series: where it lies, how large it is, and how far it is believed. */
#pragma once

#include "core/verdict/comparison.h"
#include "server/store/history.h"

/* The revisions after `base`, up to and with `head`. If the base does not come first, as when one
 * revision is measured with two sets of arguments, that is the head alone. */
typedef struct {
    Spot base;
    Spot head;
} Span;

bool span_runs_forward(Span span);
bool span_overlaps(Span one, Span other);
bool span_holds(Span outer, Span inner);
bool span_equals(Span one, Span other);

/* What two overlapping spans share. */
Span span_meet(Span one, Span other);

/* From the columns base_revision_id, base_place, revision_id and place. */
Span span_from_row(const json_t *row);

typedef enum { CAUSE_STEP, CAUSE_DRIFT, CAUSE_FAILURE } Cause;

typedef enum {
    STANDING_DOUBTFUL,  /* waits to be measured again */
    STANDING_DISMISSED, /* was measured again, and was not there */
    STANDING_REPORTED,  /* belongs in an alert */
    STANDING_RECOVERY,  /* only undid an earlier change */
} Standing;

typedef struct {
    gint64 id; /* 0 until it is saved */
    gint64 series_id;
    gint64 alert_id;
    Cause cause;
    Verdict verdict;
    Standing standing;
    Span span;
    Spot recovered;  /* where the series came back from it */
    json_t *figures; /* owned: base, head, ratio, low, high, threshold and the like */
    bool pending;    /* a job is to measure it */
    bool denied;     /* a person has called its alert a false alarm */
    bool changed;    /* needs saving */
} Change;

Change *change_from_row(gint64 series_id, const json_t *row);
json_t *change_to_json(const Change *change);
void change_free(Change *change);

/* The logarithm of how much worse it made the series, and the uncertainty of that. */
double change_harm(const Change *change);
double change_error(const Change *change);

/* Whether `rest`, a harm that remains of `whole` and is known to within `error`, is too little to
 * tell from none. */
bool change_is_used_up(const Change *whole, double rest, double error);

/* Whether a ratio between `low` and `high` is nearer to no change than to one by `ratio`, and well
 * short of that. */
bool change_is_ruled_out(double ratio, double low, double high);
