/* The progress line on standard error: redrawn on a terminal, and now and then elsewhere. */
#pragma once

#include <glib.h>

typedef struct {
    gint64 shown_at;
} Progress;

void progress_show(Progress *progress, const char *workload, int stopped_rows, int rows,
                   double seconds_left);
void progress_clear(Progress *progress);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Progress, progress_clear)
