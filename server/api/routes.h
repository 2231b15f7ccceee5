/* Every path that the server answers. openapi.json describes those that reply with JSON. */
#pragma once

#include "server/http/request.h"

/* Ends with a NULL path. */
extern const Route api_routes[];
