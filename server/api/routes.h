/* Every path that the server answers. The files in openapi/ describe the API. */
#pragma once

#include "server/http/request.h"

/* Ends with a NULL path. */
extern const Route api_routes[];
