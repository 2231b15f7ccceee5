/* libgit2 with g_autoptr and GError. */
#pragma once

#include "core/error.h"

#include <git2.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_commit, git_commit_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_object, git_object_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_reference, git_reference_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_remote, git_remote_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_repository, git_repository_free)

/* Call before any other use of libgit2. */
void library_start(void);

/* libgit2's words for its last failure, without secrets. */
char *library_cause(void);

/* Whether `code` is a success. If not, the error says that tiperf cannot `verb` `what`, and why. */
bool library_check(int code, const char *verb, const char *what, GError **error);

/* Opens the repository in the cache at `path`, creating or completing it as needed. The caller
 * holds its lock, so any lock file of git's in it was left by a killed process, and is removed. */
git_repository *library_open_own(const char *path, bool bare, GError **error);
