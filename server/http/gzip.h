/* Compressed replies. */
#pragma once

#include "server/http/request.h"

bool gzip_is_taken(const Request *request);

/* `thorough` is for a file, which is sent once and kept; data is sent at every visit. */
GBytes *gzip_pack(const char *text, bool thorough);

/* Takes what gzip_pack made. */
GBytes *gzip_unpack(GBytes *packed);
