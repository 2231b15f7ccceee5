/* What several runs say together, such as a matrix of JDKs or the shards of a suite:
 *
 *     g_autoptr(Findings) findings = findings_new(parts, count, strict);
 *     g_autofree char *comment = markdown_report(findings, &links);
 *     ... findings->status, findings->pending, findings->description ... */
#pragma once

#include "core/verdict/comparison.h"

enum { FINDINGS_MAX_DESCRIPTION = 140 };

/* A part with neither a run nor an error is still waiting. */
typedef struct {
    const char *label; /* such as "JDK 21"; NULL will do for an only part */
    const Run *run;    /* of two subjects */
    const char *error; /* why there is no run: one line, then any output, such as a build's */
    bool unnamed;      /* its label is only the name of its file */
} ReportPart;

typedef struct {
    const ReportPart *part;
    Comparison comparison;
} Finding;

/* A view into the parts, which must outlive it. */
typedef struct {
    const ReportPart *parts;
    size_t count;
    bool strict;
    GArray *rows;   /* of Finding: by verdict, and within it the most striking workload first */
    Tally *tallies; /* one for each part */
    Tally tally;
    int errors;  /* parts that have an error */
    int waiting; /* parts that are still waiting */
    /* The worst exit status among the parts. An error is STATUS_INCOMPLETE, and so is no part. */
    Status status;
    bool pending;      /* nothing is bad so far, and a part is still waiting */
    char *description; /* the verdict in at most FINDINGS_MAX_DESCRIPTION ASCII characters */
} Findings;

Findings *findings_new(const ReportPart *parts, size_t count, bool strict);
void findings_free(Findings *findings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Findings, findings_free)

/* The state of a commit status: pending, success, failure or error. */
const char *findings_state(const Findings *findings);

/* Whether the row makes the status bad. */
bool finding_is_bad(const Finding *finding, bool strict);

/* How far the row is from no change. One that has only a bound counts by that. */
double finding_distance(const Finding *finding);

bool finding_changed_growth(const Finding *finding);

/* A row's figures as people read them. A figure that is unknown is empty. */
typedef struct {
    char *base;
    char *head;
    char *change;
    char *interval;
    char *note; /* or NULL */
} FindingCells;

FindingCells finding_cells(const Finding *finding);
void finding_cells_clear(FindingCells *cells);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FindingCells, finding_cells_clear)
