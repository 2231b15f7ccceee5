/* Says why a fork died, from what it left. */
#pragma once

#include "runner/jdk/transcript.h"

typedef struct {
    const char *scratch;
    const Transcript *output;
    const char *const *secrets; /* as for secrets_remove_known */
    int wait_status;
    bool trusted;
} Remains;

/* Returns the reason. If the JVM wrote an hs_err file, that is returned in `crash_report` and, if
 * `trusted`, kept in the state folder, both without secrets. The caller frees both strings. */
char *autopsy_explain(const Remains *remains, char **crash_report);

/* A copy of what a fork printed or replied, as UTF-8 and without secrets. */
char *autopsy_clean(const char *text, const char *const *secrets);
