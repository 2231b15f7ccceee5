/* `tiperf track` with no JDK: every watch of the configuration file. */
#pragma once

#include "core/verdict/comparison.h"
#include "runner/commands/options.h"

/* A watch that fails is reported here, and the others go on. An error is the whole night's. */
Status night_run(const Options *given, GError **error);
