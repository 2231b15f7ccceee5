/* Says why a fork died, from what it left in its scratch folder. */
#pragma once

#include <stdbool.h>

#define AUTOPSY_OUTPUT_FILE "output.log"

/* Returns the reason. If the JVM wrote an hs_err file, that is returned in `crash_report` and, if
 * `trusted`, kept in the state folder, both without secrets. The caller frees both strings. */
char *autopsy_explain(const char *scratch, int wait_status, bool trusted, char **crash_report);
