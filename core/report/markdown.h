/* The pull-request comment, and the commit status that goes with it. */
#pragma once

#include "core/report/findings.h"

/* A forge's comment holds 65,536 characters. The rest is room for the marker that posting adds. */
enum { MARKDOWN_MAX_BYTES = 65536 - 512 };

/* Each may be NULL. */
typedef struct {
    const char *server;     /* where the runs are stored, for links to their charts */
    const char *project;    /* on that server; by default each run's own */
    const char *repository; /* its page on the forge, such as https://github.com/OWNER/NAME */
    const char *log;        /* the page of the CI job that measured */
    const char *only;       /* the globs that were asked for in place of the suite */
} ReportLinks;

/* At most MARKDOWN_MAX_BYTES, with no HTML comment, and no line that begins with a part's text.
 * `links` may be NULL. */
char *markdown_report(const Findings *findings, const ReportLinks *links);
