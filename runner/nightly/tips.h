/* Where each watch's source stands, so that all shards of a night measure the same revisions. */
#pragma once

#include "core/verdict/comparison.h"
#include "runner/git/mirror.h"
#include "runner/nightly/config.h"

/* Prints WATCH=REVISION, with commas between, for each source that is a branch or a vendor's. */
Status tips_print(const Config *config, const Options *given);

/* Refuses a --tips that tips_print cannot have printed. */
bool tips_check(const Options *given, GError **error);

/* The operand for a watch's newest revision: the one that --tips names, or else its last source. */
char *tips_operand(const Watch *watch, GError **error);

/* The commit that the mirror's own ref names, without building it. */
char *tips_find_commit(Mirror *mirror, GError **error);
