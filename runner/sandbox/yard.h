/* The disposable folder that holds all that a sandbox writes. */
#pragma once

#include "core/error.h"

typedef struct {
    char *folder; /* without links */
    int lock;
} Yard;

Yard *yard_new(GError **error);

/* Removes the folder too. */
void yard_free(Yard *yard);

/* Removes a tree that was made to resist that, by its modes or its depth. */
void yard_remove(const char *path);

/* Removes the yards of jobs that were killed. */
void yard_sweep(void);
