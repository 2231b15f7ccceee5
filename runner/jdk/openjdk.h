/* How to build an OpenJDK tree, for a commit that comes with no --build. */
#pragma once

#include "runner/git/mirror.h"
#include "runner/sandbox/sandbox.h"

typedef struct {
    int feature;         /* 8, 11, 21, ... */
    GStrv boot_versions; /* the feature releases that can build it */
} OpenJdk;

/* NULL if the commit is no OpenJDK tree. */
OpenJdk *openjdk_recognise(const Mirror *mirror, const char *commit);
void openjdk_free(OpenJdk *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OpenJdk, openjdk_free)

/* Refuses configure arguments, quoted for a shell, that would give a build unfit for timing. */
bool openjdk_check_arguments(const char *arguments, GError **error);

/* The shell command that configures the checkout if it has to, and makes the image. It may fetch a
 * boot JDK, so the caller must hold neither a checkout nor the machine. `arguments` may be NULL.
 * The boot JDK is shown to `sandbox`, unless that is NULL. */
char *openjdk_command(const OpenJdk *tree, const char *arguments, Sandbox *sandbox, GError **error);

/* Where in the checkout that command leaves the JDK. */
const char *openjdk_home(const OpenJdk *tree);
