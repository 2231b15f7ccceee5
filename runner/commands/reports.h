/* The reports that compare and report write or post, beside their text. */
#pragma once

#include "core/report/findings.h"
#include "runner/commands/options.h"
#include "runner/commands/posting.h"

typedef struct {
    char *markdown;
    char *tap;
    char *junit;
    Posting posting;
} Reports;

/* What the options below were given. */
extern Reports reports;

// clang-format off
#define REPORTS_ENTRIES                                                                            \
    {"markdown", 0, 0, G_OPTION_ARG_FILENAME, &reports.markdown, "Write the pull-request comment; - is standard output", "FILE"}, \
    {"tap", 0, 0, G_OPTION_ARG_FILENAME, &reports.tap, "Write the rows as TAP", "FILE"},           \
    {"junit", 0, 0, G_OPTION_ARG_FILENAME, &reports.junit, "Write the rows as JUnit XML", "FILE"}, \
    {"post", 0, 0, G_OPTION_ARG_NONE, &reports.posting.wanted, "Set the head commit's status, and comment on its pull request; needs GITHUB_TOKEN", NULL}, \
    {"pull", 0, 0, G_OPTION_ARG_INT, &reports.posting.pull, "Post to this pull request alone", "NUMBER"}, \
    {"always-comment", 0, 0, G_OPTION_ARG_NONE, &reports.posting.always, "Comment even if there is nothing to act on", NULL}
// clang-format on

/* Refuses what could not be written or posted, before time is spent on measuring. */
bool reports_check(const Options *options, GError **error);

/* Writes and posts all that was asked for. One that fails does not stop the others. `commit` is
 * the head, or NULL if it is none. */
bool reports_send(const Findings *findings, const char *commit, GError **error);
