/* git:URL#REF, with the credentials taken out of the URL. */
#pragma once

#include "core/error.h"

typedef struct {
    char *url;   /* without a login; absolute for a repository on this machine */
    char *shown; /* the URL for messages, also without a token in its query */
    char *ref;   /* HEAD if none was given */
    char *user;
    char *password;
} Address;

bool address_is_operand(const char *operand);

Address *address_parse(const char *operand, GError **error);
void address_free(Address *address);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Address, address_free)

/* The name that the ref starts from: `main` for `main~2`. */
char *address_ref_stem(const Address *address);

/* The operand, without credentials, for a commit of the same repository. */
char *address_operand(const Address *address, const char *commit);
