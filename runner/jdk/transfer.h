/* One HTTP GET that follows redirects, but only to addresses whose reply can be trusted. */
#pragma once

#include "core/error.h"

#include <stdio.h>

enum { STATUS_OK = 200, STATUS_NOT_MODIFIED = 304, STATUS_NOT_FOUND = 404 };

typedef struct {
    bool checked;          /* the caller verifies a checksum, so plain HTTP will do */
    const char *condition; /* a header such as If-None-Match, or NULL */
    FILE *file;            /* receives the body, with a meter on a terminal; or else */
    GString *text;         /* this does */
    long status;
    char *next_condition; /* the header that asks whether the reply has changed, or NULL */
} Transfer;

void transfer_clear(Transfer *transfer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Transfer, transfer_clear)

/* Accepts https://, and http:// to this machine or where `checked`. */
bool transfer_check_url(const char *url, bool checked, GError **error);

/* Succeeds with any status: the caller judges it. */
bool transfer_get(Transfer *transfer, const char *url, GError **error);

/* `url` as it may be shown and stored. */
char *transfer_public_url(const char *url);
