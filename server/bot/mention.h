/* What a comment says to the bot. */
#pragma once

#include "core/json.h"

/* The rest of the first line that begins with @tiperf, outside quotes and code. NULL if there is
 * none, or if the bot wrote the comment. */
char *mention_find(const char *comment);

typedef enum { VERB_UNKNOWN, VERB_RUN, VERB_CANCEL, VERB_HELP } Verb;

typedef struct {
    Verb verb;
    json_t *globs;
    char *commit; /* or NULL */
} Mention;

Mention mention_parse(const char *line);
void mention_clear(Mention *mention);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mention, mention_clear)
