/* Child processes. Each leads a process group of its own, and the whole group dies with the
 * runner, however the runner ends. */
#pragma once

#include "core/error.h"

#include <sys/types.h>

typedef struct {
    const char *const *argv; /* argv[0] is looked up on the runner's PATH */
    const char *const *environment;
    const char *directory; /* or NULL for the runner's */
    int output;            /* receives standard output and standard error */
    int channel;           /* becomes descriptor 3, unless it is 0 */
    int report;            /* becomes CHILD_REPORT_DESCRIPTOR, unless it is 0 */
} ChildSpec;

#define CHILD_REPORT_DESCRIPTOR 4

/* Returns 0 on failure. Standard input is /dev/null. */
pid_t child_start(const ChildSpec *spec, GError **error);

/* Waits up to `seconds` for the child to exit, which may be 0 or INFINITY. Then kills whatever is
 * left of its group, and returns the child's wait status. */
int child_finish(pid_t child, double seconds);

/* Such as "exit status 1" or "signal 11 (Segmentation fault)". */
char *child_describe_status(int wait_status);

/* The least that a JVM needs: no tokens, and nothing that adds JVM options. */
GStrv child_clean_environment(void);

/* The runner's environment without tiperf's variables, anything named like a secret, and the
 * variables that add JVM options. For builds and package clients. */
GStrv child_build_environment(void);
