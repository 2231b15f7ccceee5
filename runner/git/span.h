/* The commits between two others. Each argument is the full id of a commit in the mirror. */
#pragma once

#include "runner/git/mirror.h"

typedef struct {
    char *id;
    GStrv parents;
    char *author;
    char *subject;
    int weight; /* itself, and the commits of the span that it merges */
} SpanCommit;

void span_commit_free(void *data);

/* A GPtrArray that owns a SpanCommit for `tip` and each of its first parents that `known` does not
 * contain, oldest first. */
GPtrArray *span_list(const Mirror *mirror, const char *known, const char *tip, GError **error);

/* Whether `older` is an ancestor of `newer`, and not the same commit. */
bool span_descends(const Mirror *mirror, const char *older, const char *newer);

/* The latest of the commits that no other of them descends from. NULL for an empty list. */
char *span_newest(const Mirror *mirror, const char *const *commits);
