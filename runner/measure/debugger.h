/* The debugger's end of JDWP, for workloads that run beside an idle JDWP agent. */
#pragma once

/* The loopback address at which the runner greets each JVM and then asks it nothing. It listens
 * from the first call on. If it cannot, the address is one that fails the fork. */
const char *debugger_address(void);
