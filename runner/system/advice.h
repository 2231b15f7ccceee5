/* What about this machine makes measurements noisy. */
#pragma once

#include <glib.h>

/* One sentence for each finding, with its cure. */
GStrv advice_for_machine(void);
