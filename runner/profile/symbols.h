/* Names the functions of native libraries. It reads local files only. */
#pragma once

#include "runner/sandbox/sandbox.h"

typedef struct Symbols Symbols;

/* With a sandbox, it reads only what that shows, and the system's debug files. */
Symbols *symbols_new(const Sandbox *sandbox);
void symbols_free(Symbols *symbols);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Symbols, symbols_free)

/* The function at an address of the ELF file `path`, without its parameters, or else the like of
 * "libjvm.so+0x5f3a0". The caller frees it. */
char *symbols_name(Symbols *symbols, const char *path, guint64 address);
