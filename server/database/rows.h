/* A query's first `count` rows as a JSON array of objects. Numbers, booleans and JSON keep their
 * types. */
#pragma once

#include "core/json.h"

#include <libpq-fe.h>
#include <stdbool.h>

json_t *rows_to_json(const PGresult *result, int count);

/* As text, without the columns that end in _id. */
void rows_append(GString *out, const PGresult *result, int count);
