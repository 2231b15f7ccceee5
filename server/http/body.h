/* Reads a request's JSON body. Texts are borrowed from the object. */
#pragma once

#include "server/http/request.h"

/* The body, which must be an object. */
json_t *body_parse(const Request *request, GError **error);

/* A field that must be there, and must be a name. */
bool body_name(const json_t *object, const char *key, const char **name, GError **error);

/* These leave their result alone if the field is missing or null. */
bool body_text(const json_t *object, const char *key, size_t most, const char **text,
               GError **error);
bool body_number(const json_t *object, const char *key, gint64 least, gint64 most, gint64 *number,
                 GError **error);
