/* Builds a stranger's commit in a sandbox, in a disposable copy of the lasting checkout. */
#pragma once

#include "runner/git/checkout.h"
#include "runner/jdk/jdk.h"

/* Fails if the sandbox would build with other compilers than the runner does, which would pass for
 * a change. `recipe` is as for toolchain_describe. */
bool confined_check_toolchain(Sandbox *sandbox, const char *recipe, GError **error);

/* Builds in `copy`, which it creates, and leaves that safe to read. `checkout` stays as it is. */
bool confined_build(const Jdk *jdk, const Recipe *recipe, const Checkout *checkout,
                    const char *copy, GError **error);
