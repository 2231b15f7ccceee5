/* Reads HotSpot's own data, by the tables that it exports for debuggers. JVMTI and
 * AsyncGetCallTrace would both change what is measured: they need an environment and jmethodIDs. */
#pragma once

#include "agents/agent.h"

#include <stdint.h>

/* Call it before the others. On another VM, every look-up then finds nothing. */
void vm_open(void);

/* A field's offset, or a static field's address. -1 if this VM does not export it. */
intptr_t vm_field(const char *type, const char *field);
intptr_t vm_size_of(const char *type);

/* These may be given any address, also in a signal handler. What cannot be read is zero. */
void vm_read(uintptr_t address, void *into, size_t bytes);
uintptr_t vm_word(uintptr_t address);
