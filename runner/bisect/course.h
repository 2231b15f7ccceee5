/* The revisions that a bisection runs over: a repository's commits, or a list of JDKs. A revision's
 * name is a commit's id, or an operand of the list. */
#pragma once

#include "runner/git/span.h"

typedef struct {
    char *good;
    char *bad;
    Mirror *mirror;    /* NULL for a list */
    char *const *list; /* borrowed */
} Course;

/* Two git: operands are the ends of a history, and any others are a list. Builds nothing. */
bool course_open(Course *course, char *const *operands, GError **error);
void course_clear(Course *course);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Course, course_clear)

/* As span_list. The JDKs of a list are commits without author or subject, each the child of the one
 * before it. */
GPtrArray *course_line(const Course *course, const char *known, const char *tip, GError **error);

/* The operand that gets a revision. */
char *course_operand(const Course *course, const char *name);

/* A revision's name as it is shown: without secrets, and a commit's id cut short unless `full`. */
char *course_show(const Course *course, const char *name, bool full);
