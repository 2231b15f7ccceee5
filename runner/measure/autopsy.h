/* Says why a fork died, from what it left in its scratch folder. */
#pragma once

#define AUTOPSY_OUTPUT_FILE "output.log"

/* Returns the reason. If the JVM wrote an hs_err file, that is kept in the state folder and
 * returned in `crash_report`, both without secrets. The caller frees both strings. */
char *autopsy_explain(const char *scratch, int wait_status, char **crash_report);
