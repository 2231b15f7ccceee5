/* The folder in which a fork keeps its files. The fork may be hostile. */
#pragma once

#include "runner/measure/contender.h"

char *scratch_create(const Contender *contender, GError **error);

/* A file's first `limit` bytes. NULL unless it is a plain file and no link. */
GString *scratch_read(const char *scratch, const char *name, long limit);

/* Removes the files that forks of a killed runner left. Call it under the machine lock. */
void scratch_clear(void);
