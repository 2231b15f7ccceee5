/* Every shared option, once: for the command line, for --help and for the configuration file. */
#pragma once

#include "runner/commands/options.h"

/* How the configuration file writes an option's value. */
typedef enum {
    KEY_NONE, /* the option is for the command line alone */
    KEY_TEXT,
    KEY_WORDS,    /* several may share a line */
    KEY_PATH,     /* relative to the file, as are the paths in the next three */
    KEY_OPERAND,  /* a JDK */
    KEY_REVISION, /* a JDK, or a ref of the watch's source */
    KEY_ARGUMENT,
    KEY_COMMAND,
} KeyKind;

typedef struct {
    const char *name;
    unsigned groups; /* of OptionGroups */
    GOptionArg type;
    size_t offset; /* in Options */
    KeyKind key;
    const char *help;
    const char *placeholder;
} Option;

/* Makes the context parse the options of `groups` into `options`. */
void option_table_offer(GOptionContext *context, unsigned groups, Options *options);

/* The option that a key of the configuration file stands for, or NULL. */
const Option *option_table_find(const char *key);

/* Does what giving the option once more does. A flag takes yes or no. */
bool option_table_set(Options *options, const Option *option, const char *value, GError **error);

/* Replaces each option that `given` has. Operands stay. */
void option_table_override(Options *options, const Options *given);

void option_table_clear(Options *options);

/* For keys that are no options, so that they are read alike. `*list` may be NULL. */
void option_table_append(GStrv *list, const char *value);
bool option_table_read_flag(const char *text, gboolean *flag, GError **error);
