/* What an unfinished bisection has learnt, kept in the state folder so that it can resume. */
#pragma once

#include "core/error.h"
#include "core/json.h"
#include "runner/bisect/search.h"

typedef struct {
    char *path;
    json_t *symptom; /* NULL until the difference is confirmed */
    json_t *steps;   /* objects with `revision`, `finding` and more, in the order taken */
} Journal;

/* Loads the journal of the bisection that `key` describes, or starts one. */
bool journal_open(Journal *journal, const char *key, GError **error);
void journal_clear(Journal *journal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Journal, journal_clear)

bool journal_save(const Journal *journal, GError **error);

/* What the last step that measured the revision found. */
Finding journal_finding(const Journal *journal, const char *revision);

/* Once there is a result, the same command starts afresh. */
void journal_remove(const Journal *journal);
