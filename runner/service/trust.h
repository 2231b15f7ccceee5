/* Whose subjects this machine will run again. Anyone who may post can put a source, a build command
 * and JVM arguments on the server, and each of those runs code. */
#pragma once

#include "runner/jdk/jdk.h"

/* Notes that this machine's user asked for the subject, which has had its secrets removed. */
void trust_add(const Subject *subject);

/* Whether this machine has measured just that source, recipe and arguments before. */
bool trust_has(const Subject *subject);

/* Whether `source` is on this machine, from a vendor, or from the same place as `own_source`. */
bool trust_source(const char *source, const char *own_source);

/* Whether `commit` is `tip` or its ancestor. A mirror also holds the commits of pull requests,
 * which must not be built outside their sandbox. */
bool trust_commit(const struct Mirror *mirror, const char *commit, const char *tip);
