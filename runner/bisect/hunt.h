/* Takes the steps of a bisection: along first parents, and then into merged branches. */
#pragma once

#include "runner/bisect/step.h"

/* Either `culprit` and `proof`, or else `suspects`. */
typedef struct {
    const SpanCommit *culprit;
    Run *proof;          /* the culprit against its first parent */
    GPtrArray *merges;   /* the SpanCommits that brought the regression in, outermost first */
    const char *good;    /* the revision before the suspects */
    GPtrArray *suspects; /* SpanCommits, oldest first; the last is bad */
    GPtrArray *lines;    /* owns the SpanCommits */
} Answer;

/* Needs a bisection that has its symptom, and an `answer` of zeros. */
bool hunt(Bisection *bisection, Answer *answer, GError **error);

/* The nearest good and bad revisions on BAD's own first-parent path. */
void answer_on_line(const Answer *answer, const char **good, const char **bad);

void answer_clear(Answer *answer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Answer, answer_clear)
