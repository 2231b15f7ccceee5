/* Facts about this computer. */
#pragma once

#include "core/run/run.h"

void host_describe(Host *host);

/* Architecture, processor model and core count: the same for computers that can stand in for each
 * other. */
char *host_machine_label(void);
