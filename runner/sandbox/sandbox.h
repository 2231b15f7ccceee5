/* Runs a stranger's code under bubblewrap. docs/sandbox.md says what that keeps from it.
 *
 * A function that takes a sandbox that may be NULL then acts as if there were none. */
#pragma once

#include "runner/system/child.h"

typedef struct Sandbox Sandbox;

/* `readable` is shown and `secret` is not; each ends with NULL, or is NULL. Fails, with the cure,
 * unless a program does run in it. */
Sandbox *sandbox_new(const char *const *readable, const char *const *secret, GError **error);

/* Removes all that was written in it. */
void sandbox_free(Sandbox *sandbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sandbox, sandbox_free)

/* Lets programs that start from now on read `path`. */
void sandbox_show(Sandbox *sandbox, const char *path);

/* The same for a JDK, with the conda prefix around it. */
void sandbox_show_jdk(Sandbox *sandbox, const char *home);

/* Whether the sandbox, which may be NULL, can itself read `path`. The runner opens no other path
 * that came out of it. */
bool sandbox_shows(const Sandbox *sandbox, const char *path);

/* The path of `name` in the sandbox's disposable folder, which its programs do not see. */
char *sandbox_path(const Sandbox *sandbox, const char *name);

/* What a build gets of the runner's environment. */
GStrv sandbox_build_environment(void);

/* As child_start; `sandbox` may be NULL. `writable` is a folder from sandbox_path, or NULL. The
 * program starts in it, and sees it at the spec's `directory` if that is set. */
pid_t sandbox_start(Sandbox *sandbox, const ChildSpec *spec, const char *writable, GError **error);

/* As child_finish; `sandbox` may be NULL. Nothing that the program started is alive after it. */
int sandbox_finish(Sandbox *sandbox, pid_t child, double seconds);
