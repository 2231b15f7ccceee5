/* A place that JDKs come from. Each is a file in sources/ and a row in jdk.c. */
#pragma once

#include "runner/jdk/jdk.h"

typedef struct {
    bool (*claims)(const char *operand);
    /* Refuses what is wrong on its face. NULL if nothing can be. */
    bool (*check)(const char *operand, GError **error);
    /* For an operand that passed the check, sets `home`, `source`, and whatever the source knows
     * about the revision. The probe supplies the rest. */
    bool (*get)(const char *operand, const Recipe *recipe, Jdk *jdk, GError **error);
} Source;

extern const Source archive_source, conda_source, folder_source, git_source, temurin_source,
    url_source;
