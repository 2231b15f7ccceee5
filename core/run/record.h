/* Structs described by a table of fields: one description creates, frees, reads and writes them. */
#pragma once

#include "core/error.h"
#include "core/json.h"

enum {
    RECORD_MAX_NAME_BYTES = 200,
    RECORD_MAX_TEXT_BYTES = 1 << 20,
    RECORD_MAX_ITEMS = 100000,
};

typedef enum {
    FIELD_NAME,    /* char *: short, not empty, without control characters */
    FIELD_TEXT,    /* char * */
    FIELD_COUNT,   /* int, not negative */
    FIELD_NUMBER,  /* double, not negative */
    FIELD_FLAG,    /* bool */
    FIELD_CHOICE,  /* an enum: the index into `choices` */
    FIELD_TEXTS,   /* GPtrArray of char * */
    FIELD_NUMBERS, /* GArray of double, none negative */
    FIELD_RECORD,  /* pointer to a record of `shape`, or NULL */
    FIELD_RECORDS, /* GPtrArray of records of `shape` */
} FieldType;

typedef struct Shape Shape;

typedef struct {
    const char *key;
    size_t offset;
    FieldType type;
    bool required;
    bool omit_zero; /* for a number that few records have */
    const Shape *shape;
    const char *const *choices; /* ends with NULL */
    int most_bytes;             /* for a name that may pass RECORD_MAX_NAME_BYTES */
} Field;

struct Shape {
    size_t size;
    const Field *fields; /* ends with a NULL key */
};

/* A zeroed record whose lists exist and are empty. It owns everything that it points to. */
void *record_new(const Shape *shape);
void record_free(const Shape *shape, void *record);

/* Leaves out optional fields that are unset. */
json_t *record_to_json(const Shape *shape, const void *record);

/* Ignores unknown keys. An error begins with the path of the offending value. */
void *record_from_json(const Shape *shape, const json_t *object, GError **error);

void *record_copy(const Shape *shape, const void *record);

/* Compares two FIELD_TEXTS lists. */
bool record_texts_equal(const GPtrArray *left, const GPtrArray *right);

/* Whether `text` may be a FIELD_NAME. */
bool record_is_name(const char *text);

/* The same with another limit, such as that of a workload's name. */
bool record_is_name_within(const char *text, int most_bytes);
