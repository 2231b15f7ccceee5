/* A program's own arguments, which every user of the machine can read in the process list. */
#pragma once

#include <glib.h>

/* Returns a copy of main's `argv`, and then overwrites the secrets in `argv` itself. */
GStrv command_line_take(char **argv);
