/* Compresses a reply for a client that takes gzip. */
#pragma once

#include "server/http/request.h"

/* The compressed bytes, with `length` set to their number; or NULL if the text goes as it is. */
void *gzip_for(const Request *request, const char *text, size_t *length);
