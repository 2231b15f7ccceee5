/* What a branch has posted from this machine: the server's word, or else the runner's memory, so
 * that a night without the server is still compared with the night before. */
#pragma once

#include "runner/jdk/jdk.h"
#include "runner/service/client.h"

typedef struct Posted Posted;

/* `labels` is a run whose project, branch, machine, configuration and shard say which history. */
Posted *posted_load(Client *client, const Run *labels);
void posted_free(Posted *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Posted, posted_free)

/* Says in the JDK's revision how it stands to the commits posted so far. */
void posted_place(const Posted *history, Jdk *jdk);

/* The subject to compare a placed revision with: its nearest posted ancestor, or else the last one
 * posted. NULL if there is none. */
const Subject *posted_base(const Posted *history, const Revision *revision);

/* The subject posted under this revision name, or NULL. */
const Subject *posted_find(const Posted *history, const char *name);

bool posted_is_empty(const Posted *history);

/* NULL unless the newest revision is a commit. */
const char *posted_newest_commit(const Posted *history);

/* Whether a commit, or else the release of that name, has been the head of a run. */
bool posted_has_measured(const Posted *history, const char *commit_or_name);

/* The subject that posted_pin named, or else the oldest: a commit if `like` is one, and otherwise a
 * release. NULL if there is none. */
const Subject *posted_first(const Posted *history, const Revision *like);

/* Makes the revision stay the first, even when older ones are backfilled. */
void posted_pin(const Posted *history, const Revision *revision);

/* A text that differs for each project, branch, machine and configuration. */
const char *posted_labels(const Posted *history);

/* Remembers the run's subjects. */
void posted_add(Posted *history, const Run *run);
