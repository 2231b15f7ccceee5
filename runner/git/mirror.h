/* The one bare copy of a repository that the cache keeps. It never loses a commit, and holds
 * neither the URL nor its credentials. */
#pragma once

#include "runner/git/address.h"
#include "runner/git/library.h"

typedef struct Mirror {
    Address *address;
    char *folder; /* holds the mirror and its checkouts */
    git_repository *repository;
    bool fetched;
} Mirror;

/* Takes `address`. Fetches nothing. */
Mirror *mirror_open(Address *address, GError **error);

/* The same for the repository of a git: operand. */
Mirror *mirror_open_operand(const char *operand, GError **error);
void mirror_free(Mirror *mirror);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mirror, mirror_free)

/* Makes HEAD, the branches, the tags and the address's own ref what they are at the URL. It fetches
 * at most once for each Mirror. */
bool mirror_fetch(Mirror *mirror, GError **error);
