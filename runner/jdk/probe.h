/* Learns what a JDK is by running it, since its layout may be links or a wrapper script. */
#pragma once

#include "runner/jdk/jdk.h"

/* From `home` and `tree`, sets `build`, `version`, `compiler` and `feature`, and the revision's
 * name if it has none. A JDK whose files have not changed is not run again. */
bool probe_jdk(Jdk *jdk, GError **error);

/* Starts the JVM in `environment`, and sets `*value` to that system property, or to NULL. */
bool probe_property(const Jdk *jdk, const char *name, GStrv environment, char **value,
                    GError **error);
