/* The watches of the configuration file, which docs/configuration.md describes. client_new reads
 * its [server]. */
#pragma once

#include "runner/nightly/watch.h"

typedef struct {
    char *path;
    GPtrArray *watches; /* of Watch, in the file's order; at least one */
} Config;

/* Reads the file that settings_file finds. `given` is the command line: each option in it replaces
 * the file's, and its --watch chooses among the sections. Nothing is fetched and no workload is
 * read, so call options_complete on a watch's options before measuring with them. */
Config *config_load(const Options *given, GError **error);
void config_free(Config *config);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Config, config_free)
