/* --post: the commit status and the comment, sent to the forge that the environment names. */
#pragma once

#include "core/report/findings.h"

typedef struct {
    gboolean wanted;
    gboolean always;        /* a clean result gets a comment too */
    int pull;               /* or 0 for the one whose head is the commit */
    gint64 head_repository; /* the id of the repository that the head must be in, or 0 */
} Posting;

/* The comment, with the links that the environment gives. */
char *posting_markdown(const Findings *findings);

bool posting_check(const Posting *posting, GError **error);

/* Does nothing unless it is wanted. A pull request that has moved on keeps its comment. */
bool posting_send(const Posting *posting, const Findings *findings, const char *commit,
                  GError **error);
