/* Which compilers a build would use, so that builds by different ones are never mixed. */
#pragma once

#include "runner/sandbox/sandbox.h"

/* The versions of the usual compilers and linker, and of those that CC, CXX or `recipe` name.
 * `recipe` is a build command or configure arguments, or NULL. The text is never freed. */
const char *toolchain_describe(const char *recipe);

/* The same, asked afresh, in a sandbox unless that is NULL. */
char *toolchain_ask(Sandbox *sandbox, const char *recipe);
