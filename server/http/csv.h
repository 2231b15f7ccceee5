/* A list of a reply as CSV. */
#pragma once

#include "core/json.h"

/* A line for each object, and a column for each key that holds no list or object. */
char *csv_of_rows(const json_t *rows);
