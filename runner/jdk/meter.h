/* One line that shows how far a download or a build is, on standard error if that is a terminal. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
    gint64 shown_at;
} Meter;

/* `fraction` is 0 where the total is unknown. */
void meter_show(Meter *meter, uint64_t bytes, double fraction);

/* For a build: how long it has run, and the last line that it printed. */
void meter_show_work(Meter *meter, double seconds, const char *line);

/* Erases the line. */
void meter_clear(Meter *meter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Meter, meter_clear)
