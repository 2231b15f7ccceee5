/* Findings as test cases, for CI systems. A case fails exactly when it makes the status bad. */
#pragma once

#include "core/report/findings.h"

/* TAP, version 13. */
char *cases_tap(const Findings *findings);

/* JUnit XML, with a suite for each part. */
char *cases_junit(const Findings *findings);
