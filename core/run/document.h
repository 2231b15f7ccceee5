/* The run document: a Run as JSON text, the one format that runner and server exchange. */
#pragma once

#include "core/run/run.h"

enum {
    DOCUMENT_MAX_BYTES = 16 << 20,
    DOCUMENT_MAX_WORKLOADS = 5000,
    DOCUMENT_MAX_SHARDS = 256,
    DOCUMENT_MAX_RUN_ROWS = 10000,
    DOCUMENT_MAX_ROWS = 100,   /* in one workload */
    DOCUMENT_MAX_FORKS = 2000, /* in one workload */
};

/* Beyond these, a ratio of two samples overflows. */
#define DOCUMENT_LEAST_SAMPLE 1e-30
#define DOCUMENT_MOST_SAMPLE 1e30

/* The character with which JSON text begins, or 0. */
char document_first_character(const char *text, size_t length);

/* Any JSON text, of any length, within the limits of bulk.h. */
json_t *document_parse_json(const char *text, size_t length, GError **error);

/* A run that is safe to judge, or an ERROR_INPUT that says which value is wrong. */
Run *document_parse(const char *text, size_t length, GError **error);

/* The same, but it also takes what `track --json` writes, and gives the last of its runs. */
Run *document_parse_saved(const char *text, size_t length, GError **error);

json_t *document_to_json(const Run *run);

/* The caller frees the text with free(). */
char *document_to_text(const Run *run);
