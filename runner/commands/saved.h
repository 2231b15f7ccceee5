/* What `compare --json` saved, as the parts of a report: a run, or why there is none. The files
 * may come from a stranger, so their verdicts are never read. */
#pragma once

#include "core/report/findings.h"

typedef struct Saved Saved;

enum { SAVED_MAX_FILES = 1024 };

/* What is saved in place of a run that has the labels of `blank`. */
json_t *saved_failure(const Run *blank, const char *commit, const char *message);

/* `paths` may be NULL. A shard that is missing becomes a part with an error, as do files short of
 * `expected`, and a file that is of another commit than `commit`, which may be NULL. */
Saved *saved_read(GStrv paths, int expected, const char *commit, GError **error);
void saved_free(Saved *saved);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Saved, saved_free)

const ReportPart *saved_parts(const Saved *saved, size_t *count);

/* The commit that was given, or else the one that every file has as its head, or NULL. */
const char *saved_commit(const Saved *saved);

/* The full id of the commit, or NULL. */
const char *saved_head_of(const Run *run);

/* What a report calls the run, or NULL if it has neither label nor shard. */
char *saved_label(const char *configuration, int shard, int shards);
