/* The commands of tiperf-server. */
#pragma once

#include "core/error.h"

typedef struct {
    const char *words;   /* such as "token create" */
    const char *operand; /* the name of its one operand, or NULL if it takes none */
    const char *summary;
    const GOptionEntry *options; /* its own, or NULL */
    bool uses_storage;           /* takes --data and --database */
    bool (*run)(const char *operand, GError **error);
} Command;

extern const Command command_serve;
extern const Command command_backup;
extern const Command command_restore;
extern const Command command_routes;
extern const Command command_token_create;
extern const Command command_token_list;
extern const Command command_token_revoke;
extern const Command command_project_set;
extern const Command command_project_export;
extern const Command command_project_import;
extern const Command command_forge_set;
extern const Command command_forge_show;
extern const Command command_forge_remove;

/* Refuses a name that a run document could not hold. `what` says what it names. */
bool command_check_name(const char *what, const char *name, GError **error);

/* What a file or, for "-", standard input holds, without its margins. An error names `option` and
 * not `path`, in case that is the secret itself. */
char *command_read_secret(const char *option, const char *path, GError **error);
