/* The pinned build that every revision is also compared with. */
#pragma once

#include "runner/commands/options.h"
#include "runner/service/posted.h"

/* Sets `*anchor` to what --anchor names, or without that option and if `by_default`, to the first
 * build that the history has. It stays NULL if there is none, or if it is the head itself.
 * Whichever build is the anchor, the cache keeps it from now on. */
bool anchor_get(const Options *options, bool by_default, Posted *history, const Contender *head,
                Contender **anchor, GError **error);

/* Whether a run against `base` is a run against the anchor. */
bool anchor_is(const Contender *anchor, const Contender *base);

/* Whether the anchor can stand before the head in the head's branch. */
bool anchor_precedes(const Contender *anchor, const Contender *head);
