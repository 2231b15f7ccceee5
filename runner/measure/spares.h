/* JVMs that one block leaves for the next, which saves a start for each cheap workload. */
#pragma once

#include "runner/measure/jvm.h"

typedef struct Spares Spares;

Spares *spares_new(void);
void spares_free(Spares *spares);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spares, spares_free)

/* Takes the JVM, which has run `workload` for `subject`. */
void spares_put(Spares *spares, Jvm *jvm, int subject, const Workload *workload);

/* Gives up a JVM that can run `workload` for `subject`, or returns NULL. */
Jvm *spares_take(Spares *spares, int subject, const Workload *workload);

/* Ends the JVMs that nobody took. */
void spares_drop(Spares *spares);
