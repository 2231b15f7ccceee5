/* The latest points of a series that can be set against each other. */
#pragma once

#include "server/alerts/change.h"

/* One revision's measurements. */
typedef struct {
    Spot spot;
    double value;
    double paired_low; /* bounds on the ratio to the sample before it, or NAN */
    double paired_high;
} Sample;

typedef struct {
    GArray *samples; /* oldest first, without gaps */
    GArray *logs;    /* of each one's ratio to the anchor, or of its value if there is no anchor */
    char *anchor;    /* or NULL */
    char *definition;
    bool cut_short; /* it began before its first sample */
    json_t *recent; /* the last revisions' values, whatever they can be set against */
} Stretch;

/* `exponents` says that the values are those of growth. `abandoned` lists the revisions to leave
 * out, as an SQL array. */
bool stretch_read(Connection *connection, gint64 series_id, bool exponents, const char *abandoned,
                  Stretch *stretch, GError **error);

/* Makes an anchored stretch begin at the place `since`: drops what is older or, if it was cut
 * short, adds the first samples from there on. */
bool stretch_begin_at(Connection *connection, gint64 series_id, gint64 since, const char *abandoned,
                      Stretch *stretch, GError **error);

/* Drops the samples whose places lie strictly between these, and returns how many they were. */
guint stretch_drop_between(Stretch *stretch, gint64 after, gint64 before);

/* The median of `count` logs, from `first` on. */
double stretch_level(const Stretch *stretch, size_t first, size_t count);

void stretch_clear(Stretch *stretch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stretch, stretch_clear)

static inline const double *stretch_logs(const Stretch *stretch) {
    return (const double *)(void *)stretch->logs->data;
}

static inline const Sample *stretch_sample(const Stretch *stretch, size_t index) {
    return &g_array_index(stretch->samples, Sample, index);
}
