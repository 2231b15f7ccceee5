/* Counts this process's requests, for Prometheus. */
#pragma once

#include <glib.h>

/* `method` and `path` are those of a route, so that there are few of them. */
void meter_count(const char *method, const char *path, unsigned status, double seconds);

/* Appends the counts and the process's own figures, in Prometheus' text format. */
void meter_render(GString *out);

/* Appends the two lines that come before a metric's samples. */
void meter_describe(GString *out, const char *name, const char *type, const char *help);
