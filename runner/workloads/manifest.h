/* The keys of a manifest's section, and the members of a Workload that they set. */
#pragma once

#include "runner/workloads/workload.h"

/* The section whose keys apply to every workload of its file that does not set them. */
#define MANIFEST_DEFAULTS "*"

/* Refuses a key that does not exist. */
bool manifest_check_keys(GKeyFile *manifest, const char *section, GError **error);

/* Reads the section that has the workload's name. Appends to `definition` each key that bears on
 * what is measured. */
bool manifest_read_keys(GKeyFile *manifest, Workload *workload, GString *definition,
                        GError **error);

/* Frees the texts and lists of words that manifest_read_keys set. */
void manifest_free_values(Workload *workload);
