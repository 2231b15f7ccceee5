/* Finds or fetches the JDK that an OpenJDK build starts from. */
#pragma once

#include "core/error.h"

/* The home of a JDK of one of these feature releases: an installed one, or else one from conda if
 * there is a client, or else Temurin. */
char *boot_find(const char *const *versions, GError **error);
