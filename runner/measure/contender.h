/* A subject that is ready to run: its record, and where its JDK lies on this machine. */
#pragma once

#include "runner/jdk/jdk.h"

typedef struct {
    Jdk *jdk;
    Subject *subject; /* its arguments still hold their secrets */
} Contender;

/* Gets the JDK that `operand` names. `arguments` may be NULL. */
Contender *contender_get(const char *operand, const Recipe *recipe, const char *const *arguments,
                         GError **error);
void contender_free(Contender *contender);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contender, contender_free)

/* Replaces the subject's arguments, and the hashes of the agents that they name. */
void contender_set_arguments(Contender *contender, const char *const *arguments);
