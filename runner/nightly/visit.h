/* One watch's share of a night: whatever is new in its source. */
#pragma once

#include "runner/nightly/tracker.h"
#include "runner/nightly/watch.h"

/* The tracker has the watch's options, and is open. With `backfill_only`, the tip is left alone. */
bool visit_watch(Tracker *tracker, const Watch *watch, bool backfill_only, GError **error);
