/* The measurements of a bisection. */
#pragma once

#include "runner/bisect/course.h"
#include "runner/bisect/journal.h"
#include "runner/bisect/symptom.h"

typedef struct {
    const Plan *plan; /* the user's */
    Setup setup;
    bool explains;
    void (*listener)(const char *line, json_t *steps); /* hears of all progress; or NULL */
    Course course;
    Journal journal;
    Symptom symptom;
    Contender *good; /* every step is measured against it */
} Bisection;

void bisection_clear(Bisection *bisection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bisection, bisection_clear)

/* Gets both ends, and either resumes or measures them and chooses the symptom. If nothing
 * regressed, `*unchanged` receives their run, and there is nothing to search for. */
bool step_begin(Bisection *bisection, Run **unchanged, GError **error);

Finding step_finding(const Bisection *bisection, const char *name);

/* Builds and measures a revision, and adds the finding to the journal. One that cannot be built or
 * measured is skipped, which is no error. */
bool step_take(Bisection *bisection, const char *name, GError **error);

/* Measures a revision against its parent. `*proof` receives the run if that shows a regression. */
bool step_confirm(Bisection *bisection, const char *parent, const char *name, Run **proof,
                  GError **error);

/* Adds the functions behind the regression to a `proof`. */
bool step_explain(const Bisection *bisection, const char *parent, const char *name, Run *proof,
                  GError **error);
