/* A lasting working tree of a mirror. Files that two commits share keep their times, and untracked
 * files stay, so that builds are incremental. It is a repository, so builds can run git in it. */
#pragma once

#include "runner/git/mirror.h"
#include "runner/jdk/cache.h"

typedef struct {
    char *folder;
    char *in_use; /* a file that exists from checkout_switch to checkout_close */
    git_repository *repository;
    CacheLock *lock;
} Checkout;

/* Waits until this process alone has the checkout `name`. If its last user was killed, every file
 * that it wrote is removed, since a half-written object file would pass as up to date. */
Checkout *checkout_open(Mirror *mirror, const char *name, GError **error);
void checkout_close(Checkout *checkout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checkout, checkout_close)

bool checkout_switch(Checkout *checkout, const char *commit, GError **error);
